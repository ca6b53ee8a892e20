package io.github.chessvision.bench;

import io.github.chessvision.ChessVision;
import io.github.chessvision.batch.InOrder;
import io.github.chessvision.core.track.FrameSource;
import io.github.chessvision.video.Footage;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Calls to the SDK, with a batch spread over so many threads. */
record ApiWay(ChessVision vision, int threads) implements Way {
    @Override
    public int read(Path file) {
        return vision.read(file).size();
    }

    @Override
    public int readAll(List<Path> files) {
        AtomicInteger boards = new AtomicInteger();
        InOrder.map(files.iterator(), threads, this::read, boards::addAndGet);
        return boards.get();
    }

    @Override
    public int track(Path video) {
        try (FrameSource frames = Footage.video(video)) {
            return vision.track(frames).stream()
                    .mapToInt(game -> game.moves().size())
                    .sum();
        }
    }
}
