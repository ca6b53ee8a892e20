package io.github.chessvision.bench;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.read.BoardReader;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** What all benchmarks share: the JMH settings, and an instance that works on one thread. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public abstract class Timed {
    ChessVision vision = ChessVision.create();

    @TearDown
    public void close() {
        vision.close();
    }

    /** Returns a file's picture at the size at which its board is first looked for. */
    Pixels pixels(byte[] file) {
        return vision.decoder().decode(file, BoardReader.COARSE_SIDE).pixels();
    }
}
