package io.github.chessvision.bench;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.chessvision.rules.Pgn;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Requests to a server of its own, one at a time. */
final class WebWay implements Way, AutoCloseable {
    /** How often the page sends a frame. */
    private static final int FRAME_MILLIS = 200;

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private final List<byte[]> screens =
            LongInputs.screens().stream().map(Picture::jpeg).toList();
    private final Process server;
    private final URI root;

    WebWay(CommandWay commands) throws IOException {
        server = commands.start("serve", "--port", "0");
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
    public int read(Path file) throws IOException, InterruptedException {
        return post("read", Files.readAllBytes(file)).getAsJsonArray("boards").size();
    }

    @Override
    public int readAll(List<Path> files) throws IOException, InterruptedException {
        int boards = 0;
        for (Path file : files) {
            boards += read(file);
        }
        return boards;
    }

    /** The browser decodes a video, so this sends the frames that it would. */
    @Override
    public int track(Path video) throws IOException, InterruptedException {
        String game = post("track/start").get("game").getAsString();
        int millisAPosition = 1000 * LongInputs.SECONDS_A_POSITION;
        for (int millis = 0; millis < millisAPosition * screens.size(); millis += FRAME_MILLIS) {
            post("track/frame?game=" + game + "&ms=" + millis, screens.get(millis / millisAPosition));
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
