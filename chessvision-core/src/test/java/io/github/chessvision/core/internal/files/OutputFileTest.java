package io.github.chessvision.core.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputFileTest {
    private static final Signature ANALYSE = new Signature("analyse");
    private static final byte[] DRAWING = "the drawing, and its last bytes".getBytes(UTF_8);

    @TempDir
    Path folder;

    private static OutputFile output(Path file) throws IOException {
        return OutputFile.at(file, ANALYSE, List.of(), false);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "JPG", "mp4", "mkv", "svg", "html", "json", "pgn", "pdf"})
    void aCommandReplacesItsOwnFileUntilTheUserEditsIt(String extension) throws IOException {
        Path file = folder.resolve("out." + extension);
        output(file).write(DRAWING);
        output(file).write(DRAWING);

        assertThatThrownBy(() -> OutputFile.at(file, new Signature("lab eval"), List.of(), false))
                .hasMessageContaining("--force");
        byte[] edited = Files.readAllBytes(file);
        edited[0]++;
        Files.write(file, edited);
        assertThatThrownBy(() -> output(file)).hasMessageContaining("--force");
        assertThat(file).hasBinaryContent(edited);
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @Test
    void forceReplacesAnythingButAnInput() throws IOException {
        Path photo = Files.writeString(folder.resolve("photo.svg"), "mine");

        assertThatThrownBy(() -> OutputFile.at(folder.resolve("./photo.svg"), ANALYSE, List.of(photo), true))
                .hasMessageContaining("its own input");
        assertThatThrownBy(() -> OutputFile.at(photo, ANALYSE, List.of(folder), true))
                .hasMessageContaining("a file of the input");
        assertThatThrownBy(() -> OutputFile.at(folder, ANALYSE, List.of(), true))
                .hasMessageContaining("plain file");
        assertThat(photo).hasContent("mine");

        OutputFile.at(photo, ANALYSE, List.of(), true).write(DRAWING);
        assertThat(photo).content().startsWith("the drawing");
    }

    @Test
    void aWriteThatFailsHalfWayLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = folder.resolve("out.png");
        output(file).write(DRAWING);
        byte[] before = Files.readAllBytes(file);

        assertThatThrownBy(() -> output(file).write(draft -> {
                    Files.writeString(draft, "half");
                    throw new IOException("No space left on device");
                }))
                .hasMessage("cannot write " + file + ": No space left on device");
        assertThat(file).hasBinaryContent(before);
        assertThat(folder.toFile().list()).containsExactly("out.png");
    }

    @Test
    void aFileThatComesDuringTheWorkIsKept() throws IOException {
        Path file = folder.resolve("out.png");
        OutputFile output = output(file);
        Files.writeString(file, "mine");

        assertThatThrownBy(() -> output.write(DRAWING)).hasMessageContaining("--force");
        assertThat(file).hasContent("mine");
    }

    @Test
    void aRefusedRenameIsTriedAgain() throws IOException {
        AtomicInteger tries = new AtomicInteger();

        OutputFile.retrying(
                draft -> {
                    if (tries.incrementAndGet() < 3) {
                        throw new AccessDeniedException("in use");
                    }
                },
                folder);

        assertThat(tries).hasValue(3);
    }

    @Test
    void anInterruptedThreadStillSaves() throws IOException {
        Path file = folder.resolve("out.svg");
        OutputFile output = output(file);

        Thread.currentThread().interrupt();
        try {
            output.write(DRAWING);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(file).content().startsWith("the drawing");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkStaysALinkAndAPrivateFileStaysPrivate() throws IOException {
        Path target = folder.resolve("target.svg");
        Path link = Files.createSymbolicLink(folder.resolve("link.svg"), target.getFileName());
        output(link).write(DRAWING);
        Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rw-------"));
        output(link).write(DRAWING);

        assertThat(link).isSymbolicLink();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(target)))
                .isEqualTo("rw-------");
    }
}
