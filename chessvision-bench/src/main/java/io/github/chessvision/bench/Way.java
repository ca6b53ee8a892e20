package io.github.chessvision.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** One way of using ChessVision. Each job returns how many boards or moves it found, so that no failure is timed. */
interface Way {
    int read(Path file) throws IOException, InterruptedException;

    /** Reads files that make up one folder. */
    int readAll(List<Path> files) throws IOException, InterruptedException;

    int track(Path video) throws IOException, InterruptedException;
}
