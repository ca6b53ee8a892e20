package io.github.chessvision.bench;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.chessvision.rules.Pgn;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Requests to a server of its own, one at a time. */
final class WebWay implements Way, AutoCloseable {
    private static final int POLL_MILLIS = 20;

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private final Process server;
    private final URI root;

    WebWay(CommandWay commands) throws IOException {
        server = commands.command("serve", "--port", "0").start();
        root = URI.create(Objects.requireNonNull(
                server.inputReader(StandardCharsets.UTF_8).readLine(), "the server did not start"));
    }

    private JsonObject post(String call, byte... body) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(root.resolve("api/" + call))
                .POST(HttpRequest.BodyPublishers.ofByteArray(body))
                .build();
        return JsonParser.parseString(client.send(request, HttpResponse.BodyHandlers.ofString())
                        .body())
                .getAsJsonObject();
    }

    @Override
    public double processorMillis() throws IOException {
        return ProcessorTime.warm(server.toHandle());
    }

    @Override
    public int read(Path file) throws IOException, InterruptedException {
        return post("read", Files.readAllBytes(file)).getAsJsonArray("boards").size();
    }

    @Override
    public int readAll(Path folder) throws IOException, InterruptedException {
        int boards = 0;
        for (Path file : Way.filesIn(folder)) {
            boards += read(file);
        }
        return boards;
    }

    @Override
    public int explain(Path fens) throws IOException, InterruptedException {
        int legal = 0;
        for (String fen : Files.readAllLines(fens)) {
            JsonObject report = post("explain?fen=" + URLEncoder.encode(fen, StandardCharsets.UTF_8));
            legal += report.get("legal").getAsBoolean() ? 1 : 0;
        }
        return legal;
    }

    @Override
    public int track(Path footage) throws IOException, InterruptedException {
        String game;
        if (Files.isDirectory(footage)) {
            game = post("track/start").get("game").getAsString();
            int seconds = 0;
            for (Path still : Way.filesIn(footage)) {
                post("track/frame?still=true&game=" + game + "&ms=" + 1000 * seconds++, Files.readAllBytes(still));
            }
        } else {
            game = post("track/video", Files.readAllBytes(footage)).get("game").getAsString();
            while (post("track/state?game=" + game).get("running").getAsBoolean()) {
                Thread.sleep(POLL_MILLIS);
            }
        }
        return Pgn.read(post("track/end?game=" + game).get("pgn").getAsString()).stream()
                .mapToInt(played -> played.moves().size())
                .sum();
    }

    @Override
    public void close() {
        server.descendants().forEach(ProcessHandle::destroy);
        server.destroy();
    }
}
