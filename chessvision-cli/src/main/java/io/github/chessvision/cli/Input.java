package io.github.chessvision.cli;

import io.github.chessvision.book.Book;
import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.files.FileNames;
import io.github.chessvision.opencv.OpenCvDecoder;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * One file to read, or standard input.
 *
 * @param name the input as the user named it
 * @param content gives the bytes, or throws {@link UnreadableInputException}
 * @param file where it lies, unless it is a stream
 */
record Input(String name, Supplier<byte[]> content, Optional<Path> file) {
    /** Returns the file if it is a book, which is read in place whatever its size. */
    Optional<Path> book() {
        return file.filter(Book::isBook);
    }

    /** Returns the file's length; 0 for a stream. */
    long bytes() {
        return file.map(path -> path.toFile().length()).orElse(0L);
    }

    /** Returns the inputs that arguments name: {@code -}, files, and the pictures in and below folders. */
    static Iterator<Input> all(List<String> arguments, InputStream in) {
        return arguments.stream().flatMap(argument -> expand(argument, in)).iterator();
    }

    private static Stream<Input> expand(String argument, InputStream in) {
        if (argument.equals("-")) {
            return Stream.of(new Input(argument, () -> ImageFiles.read(in), Optional.empty()));
        }
        try {
            Path path = Path.of(argument);
            if (argument.isEmpty() || !Files.isDirectory(path)) {
                return Stream.of(file(argument, path));
            }
            List<Input> found = folder(path).toList();
            return found.isEmpty() ? Stream.of(failing(argument, "the folder holds no image or book")) : found.stream();
        } catch (InvalidPathException e) {
            return Stream.of(failing(argument, "not a file name in this locale"));
        }
    }

    private static Stream<Input> folder(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            List<Path> sorted = entries.filter(
                            entry -> !entry.getFileName().toString().startsWith("."))
                    .sorted(FileNames.NATURAL_ORDER)
                    .toList();
            return sorted.stream()
                    .flatMap(entry -> Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
                            ? folder(entry)
                            : isPicture(entry) ? Stream.of(file(entry.toString(), entry)) : Stream.empty());
        } catch (IOException e) {
            return Stream.of(failing(
                    folder.toString(), UnreadableInputException.of("", e).reason()));
        }
    }

    private static boolean isPicture(Path file) {
        if (!Files.isRegularFile(file)
                || ChessVisionCommand.DECODER.isPicture(file)
                || file.toString().matches("(?is).*\\.(pdf|epub)")) {
            return Files.isRegularFile(file);
        }
        try (InputStream stream = Files.newInputStream(file)) {
            return OpenCvDecoder.recognises(stream.readNBytes(12));
        } catch (IOException e) {
            return false;
        }
    }

    /** Returns whether an argument is a GIF, or a file that is neither named nor made like a picture or a book. */
    static boolean isFootage(String argument) {
        File file = new File(argument);
        return file.isFile()
                && (argument.matches("(?is).*\\.gif") || !(isPicture(file.toPath()) || Book.isBook(file.toPath())));
    }

    private static Input file(String name, Path file) {
        return new Input(name, () -> ImageFiles.read(file), Optional.of(file));
    }

    private static Input failing(String name, String reason) {
        return new Input(
                name,
                () -> {
                    throw new UnreadableInputException(reason);
                },
                Optional.empty());
    }
}
