package io.github.chessvision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SilenceTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"tr, true", "de, false"})
    void theLibraryConnectsNowherePrintsNothingAndLeavesNoFile(String language, boolean hasHome) throws Exception {
        Path temporary = Files.createDirectory(folder.resolve("temporary"));
        // A file for a home cannot be written into, even by root.
        Path home = hasHome ? folder : Files.createFile(folder.resolve("home"));

        String printed = ChildJvm.run(
                SilenceTest.class,
                Set.of("OPT_OUT_TRACKING", "XDG_CACHE_HOME", "JAVA_TOOL_OPTIONS"),
                "-Dpdf=" + Files.write(folder.resolve("scan.pdf"), Samples.scan(Samples.image(Samples.ITALIAN))),
                "-Duser.language=" + language,
                "-Duser.home=" + home,
                "-Djava.io.tmpdir=" + temporary);

        String fen = Samples.ITALIAN + " w KQkq - 0 1";
        assertThat(printed.lines())
                .containsExactly("[" + fen + "]", "[" + fen + "]", "the PNG file is truncated", "refused: []");
        assumeTrue(hasHome || !OS.WINDOWS.isCurrentOs(), "Windows keeps a loaded library's file");
        assertThat(temporary).isEmptyDirectory();
    }

    @SuppressWarnings("deprecation")
    public static void main(String[] args) throws IOException {
        List<Object> refused = refuseTheNetwork();
        // The trap must catch a request, or an empty list would prove nothing.
        assertThatThrownBy(() -> new URL("http://localhost/").openConnection(Proxy.NO_PROXY))
                .hasMessage("refused");
        refused.clear();

        try (ChessVision vision = ChessVision.create()) {
            byte[] png = Samples.png(Samples.ITALIAN);
            System.out.println(vision.read(png));
            System.out.println(vision.read(Path.of(System.getProperty("pdf"))));
            System.out.println(
                    catchThrowable(() -> vision.read(Arrays.copyOf(png, 999))).getMessage());
        }
        assertThat(System.getProperties().stringPropertyNames())
                .noneMatch(name -> name.matches("(?i).*(slf4j|logg|onnx).*"));
        System.out.println("refused: " + refused);
    }

    /** Stops every URL and socket before it connects, and returns the list that records them. */
    private static List<Object> refuseTheNetwork() {
        List<Object> refused = new CopyOnWriteArrayList<>();
        URL.setURLStreamHandlerFactory(protocol -> !protocol.startsWith("http")
                ? null
                : new URLStreamHandler() {
                    @Override
                    protected URLConnection openConnection(URL url) throws IOException {
                        refused.add(url);
                        throw new IOException("refused");
                    }

                    @Override
                    protected URLConnection openConnection(URL url, Proxy proxy) throws IOException {
                        return openConnection(url);
                    }
                });
        ProxySelector.setDefault(new ProxySelector() {
            @Override
            public List<Proxy> select(URI uri) {
                refused.add(uri);
                throw new IllegalStateException("refused");
            }

            @Override
            public void connectFailed(URI uri, SocketAddress address, IOException failure) {}
        });
        return refused;
    }
}
