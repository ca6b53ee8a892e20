package io.github.chessvision.bench;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Report;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.decode.Decoding;
import io.github.chessvision.core.decode.DecodingHints;
import io.github.chessvision.core.decode.PositionDecoder;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.track.MoveTracker;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.nets.bundle.NetInput;
import io.github.chessvision.nets.diagram.DiagramView;
import io.github.chessvision.opencv.OpenCvRectifier;
import io.github.chessvision.rules.decode.PriorDecoder;
import io.github.chessvision.rules.track.BeamTracker;
import java.time.Duration;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;

/** The stages whose cost is the same for every picture. */
public class StageBenchmark extends Timed {
    private static final int PLIES = 14;
    private static final DecodingHints HINTS = DecodingHints.of(BoardKind.DIAGRAM);

    private final Rectifier rectifier = new OpenCvRectifier();
    private final PositionDecoder decoder = new PriorDecoder();
    private final Position position = Position.of(Picture.PLACEMENT);
    private final List<BoardEvidence> game = LongInputs.GAME.positions().stream()
            .map(each -> BoardEvidence.of(each.placement(), 0.97))
            .toList();

    private Pixels pixels;
    private BoardCorners corners;
    private BoardEvidence evidence;

    @Setup
    public void prepare() {
        pixels = pixels(Picture.DIAGRAM.file());
        corners = vision.locator().locate(pixels).get(0);
        evidence = vision.classifier().classify(pixels, corners);
    }

    @Benchmark
    public NetInput warp() {
        return DiagramView.of(pixels, corners, rectifier);
    }

    @Benchmark
    public Decoding decodePosition() {
        return decoder.decode(evidence, HINTS);
    }

    @Benchmark
    public Report interpret() {
        return vision.explain(position);
    }

    /** One move of a game, from its evidence. */
    @Benchmark
    @OperationsPerInvocation(PLIES + 1)
    public Game trackerStep() {
        MoveTracker tracker = new BeamTracker(HINTS, TrackOptions.DEFAULT);
        for (int ply = 0; ply <= PLIES; ply++) {
            tracker.observe(game.get(ply), Duration.ofSeconds(ply));
        }
        return tracker.game().orElseThrow();
    }
}
