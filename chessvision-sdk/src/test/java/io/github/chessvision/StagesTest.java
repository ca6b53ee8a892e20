package io.github.chessvision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.PositionInterpreter;
import io.github.chessvision.core.chess.Report;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.JavaRectifier;
import io.github.chessvision.core.read.ModelException;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.GameFollower;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.json.Json;
import io.github.chessvision.nets.onnx.OnnxRuntimeEngine;
import io.github.chessvision.opencv.BufferedImages;
import io.github.chessvision.rules.RulesInterpreter;
import io.github.chessvision.rules.decode.PriorDecoder;
import io.github.chessvision.rules.track.BeamTracker;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Each stage that the builder replaces is the one that is used. */
class StagesTest {
    private static final Pixels PICTURE = BufferedImages.toPixels(Samples.image(Samples.ITALIAN));

    @Test
    void theEngineTheRectifierAndThePositionDecoderAreTheOnesGiven() {
        Set<String> used = new TreeSet<>();
        try (ChessVision vision = ChessVision.builder()
                .engine((weights, threads) -> {
                    used.add("engine");
                    return new OnnxRuntimeEngine(OnnxNatives::environment).load(weights, threads);
                })
                .rectifier((image, map, width, height) -> {
                    used.add("rectifier");
                    return new JavaRectifier().warp(image, map, width, height);
                })
                .positionDecoder(
                        (evidence, hints) -> new PriorDecoder().decode(BoardEvidence.of(Placement.START, 0.999), hints))
                .build()) {
            assertThat(vision.locator().locate(PICTURE)).hasSize(1);
            assertThat(vision.read(PICTURE).get(0).placement()).isEqualTo(Placement.START);
            GameFollower follower = vision.follower(TrackOptions.DEFAULT);
            follower.accept(new Frame(PICTURE, Duration.ZERO, true));
            assertThat(used).containsExactly("engine", "rectifier");
            assertThat(follower.games().get(0).start().placement()).isEqualTo(Placement.START);
        }
    }

    @Test
    void theDecoderAsksTheInterpreterThatIsGiven() {
        PositionInterpreter blackToMove = new PositionInterpreter() {
            @Override
            public Report interpret(Position position) {
                return new RulesInterpreter().interpret(position);
            }

            @Override
            public Position withTurnFromCheck(Position position) {
                return position.withTurn(Side.BLACK, Basis.SEEN);
            }
        };
        try (ChessVision vision = ChessVision.builder().interpreter(blackToMove).build()) {
            assertThat(vision.read(PICTURE).get(0).position().turn()).isEqualTo(Side.BLACK);
        }
    }

    @Test
    void gamesAreFollowedByTheTrackerThatIsGiven() {
        TrackOptions fromTheStart = TrackOptions.DEFAULT.withStart(Position.START);
        try (ChessVision vision = ChessVision.builder()
                .tracker((hints, options) -> new BeamTracker(hints, fromTheStart))
                .build()) {
            assertThat(vision.follower(TrackOptions.DEFAULT).accept(new Frame(PICTURE, Duration.ZERO, true)))
                    .first()
                    .isEqualTo(new GameEvent.Started(Duration.ZERO, Position.START));
        }
    }

    @Test
    void aBrokenEngineIsNotABadPicture() {
        IllegalArgumentException cause = new IllegalArgumentException("no such operator");
        try (ChessVision vision = ChessVision.builder()
                .engine((weights, threads) -> {
                    throw cause;
                })
                .build()) {
            assertThatThrownBy(() -> vision.read(PICTURE))
                    .isInstanceOf(ModelException.class)
                    .hasCause(cause);
            assertThatThrownBy(() -> vision.read(new byte[9])).isInstanceOf(UnreadableInputException.class);
        }
    }

    @Test
    void aQuarterTurnMovesThePiecesTheirDoubtAndTheCornersAlike() {
        Reading made = Reading.of(Position.parse("k7/8/8/8/8/8/8/4K3"), new RulesInterpreter(), Square.A8);
        Reading turned = made.turned(1);
        assertThat(turned.placement()).hasToString("7k/8/8/8/K7/8/8/8");
        assertThat(turned.doubtfulSquares()).containsExactly(Square.H8);
        assertThat(turned.confidence(Square.H8)).isEqualTo(0.5);
        assertThat(turned.corners().points().get(1))
                .isEqualTo(made.corners().points().get(0));
        assertThat(turned.turned(-1)).isEqualTo(made);
        assertThat(turned.turned(1)).isEqualTo(made.flipped());
        assertThat(Json.of(List.of(turned)))
                .startsWith("{\"boards\":[{\"fen\":\"7k/8/")
                .contains("\"confident\":false,\"doubtful\":[\"h8\"],\"legal\":true");
    }
}
