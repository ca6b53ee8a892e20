package io.github.chessvision.bench;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.core.track.FrameSource;
import io.github.chessvision.opencv.BufferedImages;
import io.github.chessvision.rules.Pgn;
import io.github.chessvision.video.Clip;
import io.github.chessvision.video.Footage;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Requests to a server of its own, one at a time. */
final class WebWay implements Way, AutoCloseable {
    /** How often the page sends a frame. */
    private static final int FRAME_MILLIS = 200;

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private final Map<Path, List<Upload>> films = new HashMap<>();
    private final Process server;
    private final URI root;

    private record Upload(long millis, ByteBuffer jpeg) {}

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

    /** Makes the frames that the page would send from a camera that showed some footage. */
    void prepare(Path footage, ImageDecoder images) {
        List<Upload> uploads = new ArrayList<>();
        try (FrameSource frames = Footage.open(footage, images, Clip.WHOLE)) {
            for (Optional<Frame> next = frames.next(); next.isPresent(); next = frames.next()) {
                long millis = next.get().time().toMillis();
                if (millis >= (long) uploads.size() * FRAME_MILLIS) {
                    uploads.add(new Upload(
                            millis,
                            ByteBuffer.wrap(
                                    Picture.jpeg(BufferedImages.of(next.get().image())))));
                }
            }
        }
        films.put(footage, uploads);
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
    @SuppressWarnings("ByteBufferBackingArray")
    public int track(Path footage) throws IOException, InterruptedException {
        String game = post("track/start").get("game").getAsString();
        for (Upload frame : Objects.requireNonNull(films.get(footage), "the footage is not prepared")) {
            post(
                    "track/frame?game=" + game + "&ms=" + frame.millis(),
                    frame.jpeg().array());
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
