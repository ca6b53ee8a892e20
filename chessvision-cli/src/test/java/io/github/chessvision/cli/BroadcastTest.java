package io.github.chessvision.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.draw.Diagram;
import io.github.chessvision.opencv.BufferedImages;
import io.github.chessvision.rules.Pgn;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code track} on a round of two boards, from photos and from a phone on loopback. */
@Timeout(120)
class BroadcastTest {
    private static final List<Game> GAMES = Pgn.read("1. e4 e5 2. Nf3 * 1. d4 d5 2. c4 *");
    private static final String PAIRINGS = """
            [Event "Club"]
            [Date "????.??.??"]
            [Round "3.1"]
            [White "Zo\u00EB"]
            [Black "Ben"]
            [Result "*"]

            *

            [Round "3.2"]
            [White "Cleo"]
            [Black "Dan"]

            *
            """;

    @TempDir
    Path folder;

    private final AtomicInteger shown = new AtomicInteger();

    private static byte[] table(int ply) {
        BufferedImage picture = new BufferedImage(760, 400, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = picture.createGraphics();
        graphics.fillRect(0, 0, 760, 400);
        for (int board = 0; board < 2; board++) {
            Diagram.of(GAMES.get(board).positions().get(ply).placement()).paint(graphics, 40 + 360 * board, 40, 320);
        }
        return BufferedImages.encode(picture, "jpg");
    }

    private Path photos() throws IOException {
        Path photos = Files.createDirectory(folder.resolve("photos"));
        for (int ply = 0; ply <= 3; ply++) {
            Files.write(photos.resolve(ply + ".jpg"), table(ply));
        }
        return photos;
    }

    private Path pairings() throws IOException {
        return Files.writeString(folder.resolve("pairings.pgn"), PAIRINGS);
    }

    @Test
    void everyBoardGoesIntoOnePgnUnderItsPairing() throws IOException {
        Run run = Run.of("track", photos(), "--board", "all", "--pairings", pairings(), "--board-numbers", "2,1");

        assertThat(run.status()).isZero();
        assertThat(run.err())
                .containsPattern("board 2 lies at (199|200|201),200: Cleo - Dan")
                .containsPattern("board 1 lies at (559|560|561),200: Zo\u00EB - Ben");
        assertThat(Pgn.read(run.out()))
                .extracting(game -> game.tags().get("Board") + game.tags().get("Black") + game.moves())
                .containsExactly("1Ben[d2d4, d7d5, c2c4]", "2Dan[e2e4, e7e5, g1f3]");
    }

    @Test
    void eventsNameTheirBoardAndAMissingBoardIsRemarkedOn() throws IOException {
        Run run = Run.of("track", photos(), "--board", "all", "--board-numbers", "4,5,6", "--json");

        assertThat(run.json())
                .filteredOn(event -> event.has("ply") && event.get("ply").getAsInt() == 1)
                .extracting(event -> event.get("board") + event.get("san").getAsString())
                .containsExactly("4e4", "5d4");
        assertThat(run.err()).contains("2 in view, but 3 on the list");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--pairings PGN|need --board all",
                "--board every|a number or all",
                "--board all --tag Board=1|for one board",
                "--board all --board-numbers 1,1|different numbers",
                "--board all --pairings PGN.txt|no such file",
                "--board all --pairings PGN -o PGN --force|its own input"
            })
    void wrongUsageIsRefusedWithItsCause(String options, String cause) throws IOException {
        Path pairings = pairings();
        Object[] words = ("track game.mp4 " + options).split(" ", -1);

        Run run = Run.of(List.of(words).stream()
                .map(word -> word.toString().replace("PGN", pairings.toString()))
                .toArray());

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(cause);
        assertThat(Files.readString(pairings)).isEqualTo(PAIRINGS);
    }

    private static HttpServer onLoopback() throws IOException {
        return HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    }

    /** Streams the table, and hangs up whenever a move is made. */
    private void stream(HttpExchange exchange) throws IOException {
        try (exchange) {
            String login = "Basic " + Base64.getEncoder().encodeToString("club:s3cret".getBytes(UTF_8));
            if (!login.equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
                exchange.getResponseHeaders().add("WWW-Authenticate", "Basic realm=\"phone\"");
                exchange.sendResponseHeaders(401, -1);
                return;
            }
            exchange.getResponseHeaders().add("Content-Type", "multipart/x-mixed-replace;boundary=next");
            exchange.sendResponseHeaders(200, 0);
            OutputStream out = exchange.getResponseBody();
            int ply = shown.get();
            byte[] jpeg = table(ply);
            while (shown.get() == ply) {
                out.write("--next\r\nContent-Type: image/jpeg\r\n\r\n".getBytes(UTF_8));
                out.write(jpeg);
                out.write("\r\n".getBytes(UTF_8));
                out.flush();
                LockSupport.parkNanos(50_000_000);
            }
        }
    }

    @Test
    void aPhoneThatKeepsDroppingGivesTheWholeRoundWithTodaysDate() throws Exception {
        HttpServer phone = onLoopback();
        phone.createContext("/video", this::stream);
        phone.start();
        String address = "http://club:s3cret@127.0.0.1:" + phone.getAddress().getPort() + "/video\n";
        Path output = folder.resolve("games.pgn");
        LocalDate today = LocalDate.now(ZoneId.systemDefault());
        Process track = Run.process(
                        List.of(), "track", "--camera", "-", "--board", "all", "--pairings", pairings(), "-o", output)
                .redirectErrorStream(true)
                .start();
        StringBuilder printed = new StringBuilder();
        try (BufferedReader lines = track.inputReader(UTF_8)) {
            track.getOutputStream().write(address.getBytes(UTF_8));
            track.getOutputStream().close();
            for (List<String> awaited : List.of(
                    List.of("2 boards are in view"),
                    List.of("board 1: 1. e4", "board 2: 1. d4"),
                    List.of("board 1: 1... e5", "board 2: 1... d5"))) {
                shown.set(printed.isEmpty() ? 0 : shown.get() + 1);
                while (!awaited.stream().allMatch(printed.toString()::contains)) {
                    String line = lines.readLine();
                    assertThat(line).as(printed.toString()).isNotNull();
                    printed.append(line).append('\n');
                }
            }
        } finally {
            track.destroyForcibly().waitFor();
            phone.stop(0);
        }

        assertThat(printed)
                .contains("the connection has dropped", "connected again")
                .doesNotContain("s3cret");
        assertThat(Pgn.read(output))
                .extracting(game -> game.tags().get("White") + game.moves())
                .containsExactly("Zo\u00EB[e2e4, e7e5]", "Cleo[d2d4, d7d5]");
        assertThat(LocalDate.parse(Pgn.read(output).get(0).tags().get("Date").replace('.', '-')))
                .isBetween(today, today.plusDays(1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "track URL",
                "track game.mp4 URL",
                "track --camra=URL",
                "track --step URL",
                "analyse --json URL",
                "trakc --camera URL"
            })
    void aSlipWithAnAddressNeitherOpensItNorPrintsIt(String typed) throws IOException {
        HttpServer phone = onLoopback();
        AtomicInteger requests = new AtomicInteger();
        phone.createContext("/", exchange -> {
            requests.incrementAndGet();
            exchange.close();
        });
        phone.start();
        String address = "http://club:s3cret@127.0.0.1:" + phone.getAddress().getPort() + "/video";

        Run run = Run.of((Object[]) typed.replace("URL", address).split(" ", -1));

        phone.stop(0);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out() + run.err()).isNotBlank().doesNotContain("s3cret");
        assertThat(requests).hasValue(0);
    }
}
