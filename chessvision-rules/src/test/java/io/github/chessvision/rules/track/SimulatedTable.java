package io.github.chessvision.rules.track;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.decode.DecodingHints;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.MoveTracker;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.rules.SamplePositions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A board in front of a tracker, whose pieces a test moves about. */
final class SimulatedTable {
    final List<GameEvent> events = new ArrayList<>();
    final MoveTracker tracker;
    Position position;
    int turns;
    Duration interval = Duration.ofSeconds(1);
    double certainty = 0.97;

    private Duration now = Duration.ZERO;
    private UnaryOperator<Placement> misreading = UnaryOperator.identity();

    SimulatedTable(Position start, TrackOptions options) {
        this(start, options, BoardKind.PHOTO);
    }

    SimulatedTable(Position start, TrackOptions options, BoardKind kind) {
        this(start, options, DecodingHints.of(kind));
    }

    SimulatedTable(Position start, TrackOptions options, DecodingHints hints) {
        tracker = new BeamTracker(hints, options);
        position = start;
    }

    static SimulatedTable at(String fen) {
        return new SimulatedTable(Position.parse(fen), TrackOptions.DEFAULT).observe();
    }

    static SimulatedTable setUp() {
        return at(Position.START.fen());
    }

    /** From now on, the classifier sees every placement so. */
    SimulatedTable misreading(UnaryOperator<Placement> fault) {
        misreading = fault;
        return this;
    }

    /** Shows one frame, in which the hidden squares look empty. */
    SimulatedTable show(Placement placement, Square... hidden) {
        float[] chances = new float[64];
        Placement seen = misreading.apply(placement);
        for (Square square : hidden) {
            chances[square.index()] = 0.95f;
            seen = seen.with(square, null);
        }
        events.addAll(tracker.observe(
                BoardEvidence.of(seen, certainty).withHidden(chances).turned(turns), now));
        now = now.plus(interval);
        return this;
    }

    SimulatedTable observe() {
        return show(position.placement());
    }

    /** Shows the position with some squares changed, each given as {@code e4P} or {@code e2.}. */
    SimulatedTable showWith(String changes) {
        Placement placement = position.placement();
        for (String change : changes.split(" ", -1)) {
            placement = placement.with(
                    Square.parse(change.substring(0, 2)),
                    Piece.ofLetter(change.charAt(2)).orElse(null));
        }
        return show(placement);
    }

    /** Makes moves, legal or not, with a frame after each. */
    SimulatedTable play(String moves) {
        SamplePositions.moves(moves).forEach(move -> playUnseen(move.toString()).observe());
        return this;
    }

    SimulatedTable playUnseen(String moves) {
        SamplePositions.moves(moves).forEach(move -> position = position.after(move));
        return this;
    }

    SimulatedTable put(Position other) {
        position = other;
        return observe();
    }

    /** Ends the footage. */
    List<Game> games() {
        events.addAll(tracker.finish());
        return all(GameEvent.GameOver.class).stream()
                .map(GameEvent.GameOver::game)
                .toList();
    }

    /** Ends the footage, and returns each game's moves. */
    List<String> moves() {
        return games().stream()
                .map(game -> game.moves().stream().map(Move::toString).collect(Collectors.joining(" ")))
                .toList();
    }

    <T> List<T> all(Class<T> kind) {
        return events.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
