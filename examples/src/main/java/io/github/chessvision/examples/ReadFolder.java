package io.github.chessvision.examples;

import io.github.chessvision.ChessVision;
import io.github.chessvision.batch.InOrder;
import io.github.chessvision.core.image.UnreadableInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Reads a folder's files on every core with one instance, and answers in order. */
public final class ReadFolder {
    private ReadFolder() {}

    public static void main(String[] args) throws IOException {
        int threads = Runtime.getRuntime().availableProcessors();
        try (ChessVision vision = ChessVision.create();
                Stream<Path> files = Files.list(Path.of(args[0]))) {
            InOrder.map(files.sorted().iterator(), threads, file -> describe(vision, file), System.out::println);
        }
    }

    private static String describe(ChessVision vision, Path file) {
        try {
            return file.getFileName() + "\t" + vision.read(file);
        } catch (UnreadableInputException e) {
            return file.getFileName() + "\t" + e.reason();
        }
    }
}
