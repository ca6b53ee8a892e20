package io.github.chessvision.cli;

import static io.github.chessvision.cli.Drawn.OPERA;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
}
