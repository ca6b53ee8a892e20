package io.github.chessvision.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** One way of using ChessVision. Each job returns how many boards, moves or positions it found, so that no failure is timed. */
interface Way {
    int read(Path file) throws IOException, InterruptedException;

    int readAll(Path folder) throws IOException, InterruptedException;

    /** Follows a video or a folder of stills. */
    int track(Path footage) throws IOException, InterruptedException;

    /** Explains a file of one FEN a line, and counts the legal positions. */
    int explain(Path fens) throws IOException, InterruptedException;

    /** Returns the processor time that this way's work has taken so far, in milliseconds. */
    double processorMillis() throws IOException;

    static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}
