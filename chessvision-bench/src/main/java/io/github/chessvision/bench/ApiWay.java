package io.github.chessvision.bench;

import io.github.chessvision.ChessVision;
import io.github.chessvision.batch.InOrder;
import io.github.chessvision.core.track.FrameSource;
import io.github.chessvision.video.Clip;
import io.github.chessvision.video.Footage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;

/** Calls to the SDK, with a batch spread over so many threads. It also runs on earlier releases, so it keeps to their API. */
record ApiWay(ChessVision vision, int threads) implements Way {
    @Override
    public double processorMillis() throws IOException {
        return ProcessorTime.warm();
    }

    @Override
    public int read(Path file) {
        return vision.read(file).size();
    }

    @Override
    public int readAll(Path folder) throws IOException {
        AtomicInteger boards = new AtomicInteger();
        InOrder.map(Way.filesIn(folder).iterator(), threads, this::read, boards::addAndGet);
        return boards.get();
    }

    @Override
    public int track(Path footage) {
        try (FrameSource frames = Footage.open(footage, vision.decoder(), Clip.WHOLE)) {
            return vision.track(frames).stream()
                    .mapToInt(game -> game.moves().size())
                    .sum();
        }
    }

    @Override
    public int explain(Path fens) throws IOException {
        return (int) Files.readAllLines(fens).stream()
                .filter(fen -> vision.explain(fen).legal())
                .count();
    }
}
