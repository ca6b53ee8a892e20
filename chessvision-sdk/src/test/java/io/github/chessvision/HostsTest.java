package io.github.chessvision;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The SDK in hosts that it does not control, each in a JVM of its own. .ci/hosts has those that need a build. */
@EnabledOnOs(OS.LINUX)
class HostsTest {

    @TempDir
    Path folder;

    private Path picture;

    @BeforeEach
    void drawThePicture() throws IOException {
        picture = Files.write(folder.resolve("board.png"), Samples.png(Samples.ITALIAN));
    }

    private String run(Class<?> main, Predicate<String> classPath, String... options) throws Exception {
        return ChildJvm.run(
                        main,
                        ChildJvm.classPath(classPath),
                        Set.of("JAVA_TOOL_OPTIONS"),
                        Stream.concat(Stream.of("-Dpicture=" + picture), Stream.of(options))
                                .toArray(String[]::new))
                .strip();
    }

    private static boolean isInTheSmallJar(String entry) {
        return !entry.matches(".*(opencv|djl|chessvision-books|pdfbox|jsoup|slf4j).*");
    }

    private String read(String... options) throws Exception {
        return run(Hosted.class, entry -> true, options);
    }

    @Test
    void aHostMayHaveStartedOnnxRuntimeFirst() throws Exception {
        assertThat(read("-DonnxFirst=true")).isEqualTo(Samples.ITALIAN.toString());
    }

    @Test
    void aPlugInIsRedeployedTenTimesAndLeavesNothing() throws Exception {
        List<String> lines = run(
                        Redeploying.class,
                        entry -> entry.endsWith("test-classes"),
                        "-Dplugin=" + ChildJvm.classPath(entry -> true),
                        "-Dchessvision.cache=" + folder.resolve("cache"),
                        "-Djava.io.tmpdir=" + Files.createDirectory(folder.resolve("temporary")),
                        "--add-opens=java.base/java.lang=ALL-UNNAMED",
                        "-XX:SoftRefLRUPolicyMSPerMB=0",
                        "-Xms64m",
                        "-Xmx64m",
                        "-XX:+AlwaysPreTouch")
                .lines()
                .toList();
        System.out.println("Eight redeploys after the first two grew by " + lines.get(lines.size() - 1) + " MB");
        assertThat(lines)
                .startsWith("[" + Samples.ITALIAN + "]", "loaders kept: 0", "hooks added: 0", "temporary files: 0");
        assertThat(Long.parseLong(lines.get(4))).as("megabytes of growth").isLessThan(60);
    }

    @Test
    void aNamelessUserReadsWithAReadableCacheAndNoTemporaryFolderAndADamagedCacheHeals() throws Exception {
        Path cache = Files.createDirectory(folder.resolve("cache"));
        Files.setPosixFilePermissions(cache, PosixFilePermissions.fromString("rwxr-xr-x"));
        String[] container = {
            "-Duser.name=?",
            "-Duser.home=?",
            "-Dchessvision.cache=" + cache,
            "-Djava.io.tmpdir=" + folder.resolve("absent")
        };
        assertThat(read(container)).endsWith(Samples.ITALIAN.toString()).doesNotContain("chessvision.cache");
        List<Path> libraries;
        try (Stream<Path> files = Files.walk(cache)) {
            libraries = files.filter(Files::isRegularFile).toList();
        }
        assertThat(libraries).hasSize(3);
        for (Path library : libraries) {
            try (FileChannel file = FileChannel.open(library, StandardOpenOption.WRITE)) {
                file.write(ByteBuffer.allocate((int) file.size() / 2), 4096);
            }
        }
        assertThat(read(container)).endsWith(Samples.ITALIAN.toString());
    }

    @Test
    void whereNoFolderWillDoBothAreNamedWithTheRemedy() throws Exception {
        Path cache = Files.createDirectory(folder.resolve("cache"));
        Files.setPosixFilePermissions(cache, PosixFilePermissions.fromString("rwxrwxrwx"));
        assertThat(read("-Dchessvision.cache=" + cache, "-Djava.io.tmpdir=" + picture))
                .contains(
                        "ModelException",
                        "other users can write to " + cache,
                        picture.toString(),
                        "Set -Dchessvision.cache");
    }

    @Test
    void aMissingNativeLibraryIsNamed() throws Exception {
        assertThat(read("-Dos.arch=ppc64le"))
                .startsWith("ModelException: OpenCV has no native library")
                .endsWith("ppc64le");
        assertThat(run(Hosted.class, HostsTest::isInTheSmallJar, "-Dos.arch=ppc64le"))
                .startsWith("ModelException: ONNX Runtime has no native library");
    }

    @Test
    void withoutOpenCvDjlAndBooksAPictureIsReadAndAPdfIsRefusedWithTheRemedy() throws Exception {
        assertThat(run(Hosted.class, HostsTest::isInTheSmallJar)).isEqualTo(Samples.ITALIAN.toString());
        Files.write(picture, Samples.scan(Samples.image(Samples.ITALIAN)));
        assertThat(run(Hosted.class, HostsTest::isInTheSmallJar))
                .contains("UnreadableInputException", "chessvision-books");
    }
}
