package io.github.chessvision.android;

import static org.assertj.core.api.Assertions.assertThat;

import ai.onnxruntime.OrtEnvironment;
import android.graphics.Bitmap;
import com.android.tools.r8.D8;
import com.android.tools.r8.D8Command;
import com.android.tools.r8.R8;
import com.android.tools.r8.R8Command;
import com.android.tools.r8.origin.Origin;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import javax.tools.ToolProvider;
import org.codehaus.mojo.animal_sniffer.SignatureBuilder;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.Logger;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds the library and all that it depends on as an app's build would. */
class PackagingTest {
    private static final Path FILES = Path.of(System.getProperty("android.files"));
    private static final Path ROOT = Path.of(System.getProperty("chessvision.root"));
    private static final Path ONNX_RUNTIME = FILES.resolve("onnxruntime/classes.jar");
    private static final List<String> CLASS_PATH =
            List.of(System.getProperty("java.class.path").split(File.pathSeparator, -1));

    @TempDir
    static Path work;

    private static Path app;

    /** R8 reads every class of a library, so it is given only the JDK's few that Android has too. */
    private static Path platform;

    @BeforeAll
    static void packTheApp() throws Exception {
        app = work.resolve("app.jar");
        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(app))) {
            for (String entry : CLASS_PATH) {
                if (entry.matches(
                        ".*(chessvision-(android|core|rules|nets|models)(?!.*(test-classes|classes.jar))|chessgame|jspecify).*")) {
                    add(Path.of(entry), ".*\\.(class|bin|csv|onnx|properties|pro)", jar);
                }
            }
            add(home(SmallApp.class), ".*/SmallApp\\.class", jar);
        }
        platform = work.resolve("platform.jar");
        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(platform))) {
            jar.setLevel(0);
            for (String module : List.of("java.base", "java.logging")) {
                add(Path.of(URI.create("jrt:/" + module)), "java/.*\\.class", jar);
            }
        }
    }

    private static void add(Path source, String names, ZipOutputStream jar) throws IOException {
        try (FileSystem zip = Files.isRegularFile(source) ? FileSystems.newFileSystem(source) : null) {
            Path top = zip == null ? source : zip.getPath("/");
            try (Stream<Path> files = Files.walk(top)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    String name = top.relativize(file).toString().replace('\\', '/');
                    if (name.matches(names) && !name.endsWith("module-info.class")) {
                        jar.putNextEntry(new ZipEntry(name));
                        Files.copy(file, jar);
                    }
                }
            }
        }
    }

    private static Path home(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }

    private static String[] arguments(Object... own) {
        return Stream.concat(Stream.of("--release", "--lib", platform, app), Stream.of(own))
                .map(Object::toString)
                .toArray(String[]::new);
    }

    private static void shrink(Object... own) throws Exception {
        R8.run(R8Command.parse(arguments(own), Origin.root())
                .addProguardConfiguration(
                        List.of(
                                "-keep class " + SmallApp.class.getName() + " { public *; }",
                                "-dontwarn android.**,androidx.annotation.**,jdk.internal.**,sun.**"),
                        Origin.root())
                .addProguardConfigurationFiles(
                        ROOT.resolve("chessvision-android/src/main/resources/META-INF/proguard/chessvision.pro"))
                .build());
    }

    private static byte[] dex(Path archive) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(archive)) {
            return Files.readAllBytes(zip.getPath("classes.dex"));
        }
    }

    @Test
    void onceDesugaredItCallsOnlyWhatApiLevel26AndOnnxRuntimeForAndroidHave() throws Exception {
        Path desugared = work.resolve("desugared.jar");
        D8.run(D8Command.parse(
                        arguments("--min-api", 26, "--classfile", "--classpath", ONNX_RUNTIME, "--output", desugared),
                        Origin.root())
                .build());
        ByteArrayOutputStream faults = new ByteArrayOutputStream();
        Logger log = new PrintWriterLogger(new PrintStream(faults, true, StandardCharsets.UTF_8));
        ByteArrayOutputStream signatures = new ByteArrayOutputStream();
        try (InputStream android = Files.newInputStream(FILES.resolve("api-26.signature"))) {
            SignatureBuilder all = new SignatureBuilder(new InputStream[] {android}, signatures, log);
            all.process(ONNX_RUNTIME.toFile());
            all.process(desugared.toFile());
            all.close();
        }
        faults.reset();

        SignatureChecker checker =
                new SignatureChecker(new ByteArrayInputStream(signatures.toByteArray()), Set.of(), log);
        checker.setSourcePath(List.of());
        checker.process(desugared.toFile());

        assertThat(faults.toString(StandardCharsets.UTF_8)).isEmpty();
    }

    @Test
    void d8DexesItAndR8ShrinksIt() throws Exception {
        Path debug = work.resolve("d8.zip");
        Path release = work.resolve("r8.zip");

        D8.run(D8Command.parse(arguments("--min-api", 26, ONNX_RUNTIME, "--output", debug), Origin.root())
                .build());
        shrink(
                "--min-api",
                26,
                ONNX_RUNTIME,
                "--pg-conf",
                FILES.resolve("onnxruntime/proguard.txt"),
                "--output",
                release);

        assertThat(dex(release).length).isLessThan(dex(debug).length);
        assertThat(new String(dex(release), StandardCharsets.ISO_8859_1))
                .contains("Lai/onnxruntime/TensorInfo;")
                .doesNotContain("Lio/github/chessvision/core/read/BoardReader;");
    }

    @Test
    void whatR8LeavesStillReads() throws Exception {
        Path shrunk = work.resolve("shrunk.jar");
        shrink("--classfile", "--classpath", ONNX_RUNTIME, "--output", shrunk);
        BufferedImage photo = ImageIO.read(ROOT.resolve("docs/images/photo.jpg").toFile());
        int width = photo.getWidth();
        int height = photo.getHeight();
        List<URL> jars = new ArrayList<>();
        for (Path jar : List.of(shrunk, home(OrtEnvironment.class), home(Bitmap.class))) {
            jars.add(jar.toUri().toURL());
        }

        try (URLClassLoader alone =
                new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Object answer = alone.loadClass(SmallApp.class.getName())
                    .getMethod("run", int.class, int.class, int[].class)
                    .invoke(null, width, height, photo.getRGB(0, 0, width, height, null, 0, width));

            assertThat(answer)
                    .asString()
                    .startsWith("4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 ")
                    .contains("Sicilian");
        }
    }

    @Test
    void theCameraXExampleCompiles() throws URISyntaxException {
        String classPath = String.join(
                File.pathSeparator, app.toString(), home(Bitmap.class).toString(), FILES + "/camera/classes.jar");
        ByteArrayOutputStream said = new ByteArrayOutputStream();

        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        said,
                        said,
                        "-cp",
                        classPath,
                        "-d",
                        work.toString(),
                        ROOT + "/examples/android/GameAnalyzer.java");

        assertThat(status).as(said.toString(StandardCharsets.UTF_8)).isZero();
    }

    @Test
    void theExamplesManifestRemovesAllThatOnnxRuntimeAdds() throws IOException {
        String ours = Files.readString(ROOT.resolve("examples/android/AndroidManifest.xml"));

        assertThat(Pattern.compile("android:name=\"[^\"]+\"")
                        .matcher(Files.readString(FILES.resolve("onnxruntime/AndroidManifest.xml")))
                        .results())
                .isNotEmpty()
                .allSatisfy(name -> assertThat(ours).containsPattern(name.group() + "[^>]*tools:node=\"remove\""));
    }
}
