package io.github.chessvision.cli;

import static io.github.chessvision.cli.Drawn.OPERA;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.chessvision.analysis.UciEngine;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class WebServerTest {
    private static Served served;

    @BeforeAll
    static void start() throws IOException {
        served = new Served(ChessVisionCommand.parts());
    }

    @AfterAll
    static void stop() {
        served.close();
    }

    /** Returns the whole response. A plain socket, since Java's HTTP client sets Host and Content-Length itself. */
    private static String send(String request, Map<String, String> headers, byte[] body) throws IOException {
        Map<String, String> all = new HashMap<>(
                Map.of("Host", served.url().getAuthority(), "Content-Length", "" + body.length, "Connection", "close"));
        all.putAll(headers);
        StringBuilder head = new StringBuilder(request + " HTTP/1.1\r\n");
        all.forEach((name, value) -> head.append(name + ": " + value + "\r\n"));
        try (Socket socket = new Socket(served.url().getHost(), served.url().getPort())) {
            socket.getOutputStream().write((head + "\r\n").getBytes(StandardCharsets.UTF_8));
            socket.getOutputStream().write(body);
            socket.shutdownOutput();
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static String post(String call, byte... body) throws IOException {
        return send("POST /api/" + call, Map.of(), body);
    }

    @Test
    void theEndpointReadsAndExplains() throws IOException {
        assertThat(post("read?turn=black", Drawn.bytes(OPERA, "png")))
                .startsWith("HTTP/1.1 200")
                .contains("\"fen\":\"" + OPERA + " b k - 0 1\"");
        assertThat(post("read", Drawn.bytes(null, "png"))).endsWith("{\"boards\":[]}");
        assertThat(post("explain?fen=8/8/8/8/8/8/8/K7+w")).contains("\"legal\":false");
    }

    @ParameterizedTest
    @CsvSource({
        "POST /api/read, 422, the file is empty",
        "POST /api/read?corners=1, 400, eight numbers",
        "POST /api/explain?fen=x, 400, 8 ranks",
        "POST /api/analyse?fen=8/8/8/8/8/8/8/K7, 400, illegal",
        "POST /api/track/end?game=1, 400, no such game",
        "POST /api/track/start?strat=x, 400, no parameter 'strat'",
        "POST /api/explain?fen=8/8/8/8/8/8/8/K7&depth=1, 400, no parameter 'depth'",
        "POST /api/track/start?start=x, 400, not a FEN",
        "POST /api/track/start?profile=1, 400, no such profile",
        "POST /api/edit?fen=8/8/8/8/8/8/8/K7&put=z9, 400, put is a list",
        "POST /api/book/state?book=1, 400, no such book",
        "POST /api/book/start, 422, damaged",
        "POST /api/track/video, 422, the file is empty",
        "POST /api/profile, 422, not a ChessVision profile",
        "POST /api/other, 404, no such endpoint",
        "GET /api/read, 405, use POST",
        "GET /../WebServer.class, 404, no such page"
    })
    void aWrongRequestGetsItsStatusAndCause(String request, int status, String cause) throws IOException {
        assertThat(send(request, Map.of(), new byte[0]))
                .startsWith("HTTP/1.1 " + status)
                .contains("{\"error\":", cause);
    }

    @ParameterizedTest
    @CsvSource({
        "Host, localhost:1, 200",
        "Host, chess.example, 403",
        "Host, 127.0.0.1.chess.example, 403",
        "Origin, https://chess.example, 403",
        "Origin, http://127.0.0.1:1, 403",
        "Origin, null, 403",
        "Content-Length, 268435457, 413"
    })
    void foreignNamesAndOversizedUploadsAreRefused(String header, String value, int status) throws IOException {
        assertThat(send("POST /api/explain?fen=" + OPERA, Map.of(header, value), new byte[0]))
                .startsWith("HTTP/1.1 " + status);
    }

    private static JsonObject json(String call, byte... body) throws IOException {
        return JsonParser.parseString(post(call, body).split("\r\n\r\n", 2)[1]).getAsJsonObject();
    }

    private static String encoded(Object text) {
        return URLEncoder.encode(text.toString(), StandardCharsets.UTF_8);
    }

    @Test
    void framesAreFollowedFromAGivenPositionUntilTheGameIsEnded() throws IOException {
        Position start = Position.parse(OPERA + " w - - 3 16");
        String game = json("track/start?start=" + encoded(start)).get("game").getAsString();
        JsonObject answer = new JsonObject();
        for (int frame = 0; frame < 16; frame++) {
            Placement shown =
                    frame < 8 ? OPERA : start.after(Move.parse("b3b8")).placement();
            answer = json("track/frame?game=" + game + "&ms=" + 200 * frame, Drawn.bytes(shown, "bmp"));
        }

        assertThat(answer.keySet()).contains("events", "view", "lost", "fen", "move", "pgn");
        assertThat(answer.get("move").getAsString()).isEqualTo("b3b8");
        assertThat(post("track/correct?ply=1&move=b3b1&game=" + game)).startsWith("HTTP/1.1 400");
        assertThat(json("track/end?game=" + game).get("pgn").getAsString()).contains(start.fen(), "16. Qb8+");
        assertThat(json("track/state?game=" + game).get("code").getAsString()).isEqualTo("no_game");
    }

    @Test
    void aPhotoCalibratesTheCallsThatNameItsProfile() throws Exception {
        try (StagedEyes eyes = new StagedEyes();
                Served staged =
                        new Served(ChessVisionCommand.parts().locator(eyes).classifier(eyes))) {
            eyes.see(CalibrationPageTest.oddSet());
            byte[] photo = CalibrationPageTest.photo();
            JsonObject learnt = json(staged, "calibrate", photo);
            String read = "read?profile=" + learnt.get("profile").getAsString();
            JsonObject calibrated = json(staged, read, photo);
            assertThat(confidence(calibrated)).isGreaterThan(confidence(json(staged, "read", photo)));

            staged.restart();
            json(
                    staged,
                    "profile",
                    Base64.getDecoder().decode(learnt.get("file").getAsString()));
            assertThat(json(staged, read, photo)).isEqualTo(calibrated);
        }
    }

    private static double confidence(JsonObject answer) {
        return answer.getAsJsonArray("boards")
                .get(0)
                .getAsJsonObject()
                .get("confidence")
                .getAsDouble();
    }

    private static HttpResponse<String> post(URI call, byte... body) throws Exception {
        return HttpClient.newBuilder()
                .proxy(HttpClient.Builder.NO_PROXY)
                .build()
                .send(
                        HttpRequest.newBuilder(call)
                                .POST(HttpRequest.BodyPublishers.ofByteArray(body))
                                .build(),
                        HttpResponse.BodyHandlers.ofString());
    }

    private static JsonObject json(Served server, String call, byte... body) throws Exception {
        return JsonParser.parseString(
                        post(server.url().resolve("api/" + call), body).body())
                .getAsJsonObject();
    }

    @Test
    void beyondLoopbackEveryCallNeedsTheTokenWhichIsNewAtEachStart() throws Exception {
        try (Served open = new Served(
                ChessVisionCommand.parts(), Duration.ofMinutes(1), new InetSocketAddress(0), UciEngine::start)) {
            URI first = open.url();
            String call = "api/explain?fen=" + OPERA;
            assertThat(first.getPath()).matches("/[0-9a-f]{24}/");
            assertThat(post(first.resolve(call)).statusCode()).isEqualTo(200);
            assertThat(post(first.resolve("/" + call)).statusCode()).isEqualTo(403);
            assertThat(post(URI.create(first.toString().replaceFirst("/$", "")))
                            .headers()
                            .firstValue("Location"))
                    .contains(first.getPath());

            open.restart();
            assertThat(post(first.resolve(call)).statusCode()).isEqualTo(403);
        }
    }

    @Test
    void aVideoOverTheLimitIsRefusedBeforeItIsSent() throws IOException {
        assertThat(send("POST /api/track/video", Map.of("Content-Length", "" + (17L << 30)), new byte[0]))
                .startsWith("HTTP/1.1 413")
                .contains("over the limit of 16 GB");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{",
                "[1]",
                "[{}]",
                "[{start: '8/8/8/8/8/8/8/K6k', moves: [{uci: 'a1a8'}]}]",
                "[{start: '8/8/8/8/8/8/8/K6k', moves: [null]}]",
                "[{start: '8/8/8/8/8/8/8/K6k', tags: {White: null}}]"
            })
    void gamesThatCannotBeWrittenAreRefused(String games) throws IOException {
        assertThat(post("pgn", games.getBytes(StandardCharsets.UTF_8))).startsWith("HTTP/1.1 400");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void uploadsAreDeletedWhenTheyAreRefusedOrDoneWithAndAtCtrlC(@TempDir Path folder) throws Exception {
        Process server = Run.process(List.of("-Djava.io.tmpdir=" + folder), "serve", "--port", 0)
                .start();
        Supplier<String> uploads =
                () -> Stream.of(folder.toFile().list())
                                .filter(name -> name.startsWith("chessvision-upload"))
                                .count() + " uploads";
        try {
            URI api = URI.create(server.inputReader().readLine()).resolve("api/");
            assertThat(post(api.resolve("book/start"), new byte[9]).statusCode())
                    .isEqualTo(422);
            assertThat(post(api.resolve("track/video"), Drawn.resource("hevc.mov"))
                            .statusCode())
                    .isEqualTo(200);
            Browser.awaitText(uploads, "0 uploads");
            assertThat(post(api.resolve("book/start"), Drawn.pdf(OPERA)).statusCode())
                    .isEqualTo(200);
            assertThat(uploads.get()).isEqualTo("1 uploads");

            server.destroy();
            server.waitFor();
            assertThat(uploads.get()).isEqualTo("0 uploads");
        } finally {
            server.destroyForcibly();
        }
    }

    @Test
    void thePageMayLoadNothingFromElsewhere() throws IOException {
        assertThat(send("GET /", Map.of(), new byte[0])).contains("default-src 'self'", "<title>ChessVision</title>");
    }

    @Test
    void aPortInUseIsReported() {
        Run run = Run.of("serve", "--port", served.url().getPort());

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("cannot listen on port");
    }

    /** Sends the headers, or part of them, and some of a body; then nothing more. */
    private static Socket stalled(Served server, String head, int bytes) throws IOException {
        Socket socket = new Socket(server.url().getHost(), server.url().getPort());
        socket.getOutputStream()
                .write(("POST /api/read HTTP/1.1\r\nHost: localhost\r\n" + head).getBytes(StandardCharsets.UTF_8));
        socket.getOutputStream().write(new byte[bytes]);
        return socket;
    }

    @Test
    void stalledUploadsHoldUpNobodyElse() throws IOException {
        List<Socket> clients = new ArrayList<>();
        try {
            for (int client = 0; client < 8; client++) {
                clients.add(stalled(served, "Content-Length: 200000000\r\n\r\n", client % 2 == 0 ? 10 : 263_000));
            }
            assertThat(post("read", Arrays.copyOf(Drawn.bytes(OPERA, "png"), 3_000_000)))
                    .contains(OPERA.toString());
        } finally {
            for (Socket client : clients) {
                client.close();
            }
        }
    }

    @Test
    void aClientThatStallsIsDropped() throws IOException {
        try (Served impatient = new Served(ChessVisionCommand.parts(), Duration.ofMillis(300));
                Socket inHeaders = stalled(impatient, "Content-", 0);
                Socket atOnce = stalled(impatient, "Content-Length: 900000\r\n\r\n", 10);
                Socket later = stalled(impatient, "Content-Length: 900000\r\n\r\n", 300_000)) {
            for (Socket client : List.of(inHeaders, atOnce, later)) {
                assertThat(client.getInputStream().read()).isEqualTo(-1);
            }
        }
    }

    @Test
    void anUploadMayComeInChunks() throws Exception {
        byte[] picture = Drawn.bytes(OPERA, "bmp");

        HttpResponse<String> response = HttpClient.newHttpClient()
                .send(
                        HttpRequest.newBuilder(served.url().resolve("api/read"))
                                .POST(HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(picture)))
                                .build(),
                        HttpResponse.BodyHandlers.ofString());

        assertThat(response.body()).contains(OPERA.toString());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theServerGivesItsAddressAndCanEndWithItsParent() throws Exception {
        List<String> command = new ArrayList<>(List.of("sh", "-c", "\"$@\" & wait", "gui"));
        command.addAll(Run.process(List.of(), "serve", "--port", 0, "--exit-with-parent")
                .command());
        Process gui = new ProcessBuilder(command).start();
        URI address = URI.create(gui.inputReader().readLine());
        ProcessHandle server = gui.children().findFirst().orElseThrow();
        try {
            assertThat(address.toURL().openStream())
                    .asString(StandardCharsets.UTF_8)
                    .contains("<title>");
            gui.destroyForcibly();
            // One that has ended but is not yet reaped has no command any more.
            while (server.info().command().isPresent()) {
                Thread.sleep(50);
            }
        } finally {
            server.destroyForcibly();
        }
    }
}
