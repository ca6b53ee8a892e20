package io.github.chessvision.rules.track;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.decode.DecodingHints;
import io.github.chessvision.core.decode.PositionDecoder;
import io.github.chessvision.core.internal.Immutable;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.MoveTracker;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.core.track.TrackedBoard;
import io.github.chessvision.rules.Pgn;
import io.github.chessvision.rules.decode.PriorDecoder;
import io.github.chessvision.rules.internal.Rules;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Keeps a beam of hypotheses of the game, and tells the cheapest. Later frames may correct any move until its game ends.
 * The evidence of the last 6,000 frames is kept, so that a program can correct a move after that too.
 */
public final class BeamTracker implements MoveTracker {

    /** From so many frames before a corrected move, the search learns again how the set is misread. */
    private static final int WARM_UP = 40;

    /** A position that is given is looked for up to so many plies after its own. */
    private static final int LATEST_PLY = 3;

    /** A move that a program has given. */
    private record Correction(int game, Position before, int ply, Move move) {}

    private final DecodingHints hints;
    private final TrackOptions options;
    private final PositionDecoder decoder;
    private final Recording recording = new Recording();
    private final Assessor assessor = new Assessor(recording);
    private final Guidance guidance = new Guidance();
    private final List<Game> ended = new ArrayList<>();
    private final List<Correction> corrections = new ArrayList<>();
    private Pass pass;

    /**
     * Checks that games can be followed and written with some options.
     *
     * @throws IllegalArgumentException if no move could be made at their start, or a tag is not valid PGN
     */
    public static void check(TrackOptions options) {
        Pgn.checkTags(options.tags());
        options.start().ifPresent(Rules::requirePlayable);
    }

    /**
     * Creates a tracker, which reads its start from the first clear frame unless the options give it.
     *
     * @throws IllegalArgumentException if {@link #check} refuses the options
     */
    public BeamTracker(DecodingHints hints, TrackOptions options) {
        this(hints, options, new PriorDecoder());
    }

    /** Creates a tracker that reads with this decoder the positions that no move leads to, such as the first. */
    public BeamTracker(DecodingHints hints, TrackOptions options, PositionDecoder decoder) {
        check(options);
        this.hints = hints;
        this.options = options;
        this.decoder = decoder;
        pass = new Pass(new Beam(hints, options, decoder, guidance), assessor, guidance, null);
    }

    @Override
    public List<GameEvent> observe(BoardEvidence evidence, Duration time) {
        return recorded(pass.observe(recording.add(evidence, time)));
    }

    @Override
    public List<GameEvent> finish() {
        recording.end();
        return recorded(pass.finish());
    }

    private List<GameEvent> recorded(List<GameEvent> events) {
        for (GameEvent event : events) {
            if (event instanceof GameEvent.GameOver over) {
                ended.add(over.game());
            }
        }
        return events;
    }

    @Override
    public Optional<Game> game() {
        return pass.game();
    }

    @Override
    public Optional<TrackedBoard> board() {
        return pass.board();
    }

    @Override
    public void expect(Move move) {
        Position position = game().map(Game::end)
                .or(() -> board().map(TrackedBoard::position))
                .orElseThrow(() -> new IllegalStateException("no position has been seen yet"));
        requireLegal(position, move);
        guidance.expect(position, move);
    }

    private static void requireLegal(Position position, Move move) {
        if (!Rules.legalMoves(position).contains(move)) {
            throw new IllegalArgumentException(move + " is not a legal move in " + position);
        }
    }

    @Override
    public List<Game> correct(int game, int ply, Move move) {
        Position before = find(game, ply, 1).positions().get(ply - 1);
        requireLegal(before, move);
        Correction correction = new Correction(game, before, ply, move);
        apply(correction);
        corrections.removeIf(other -> other.game == game && other.ply == ply);
        repeatAfter(game, ply);
        corrections.add(correction);
        return List.copyOf(ended);
    }

    @Override
    public List<Game> correct(int game, int ply, Position position) {
        Rules.requirePlayable(position);
        boolean unbegun = ply == 0 && game == games().size();
        Game old = unbegun ? Game.of(position, List.of()) : find(game, ply, 0);
        if (ply > 0) {
            Position before = old.positions().get(ply - 1);
            for (Move move : Rules.legalMoves(before)) {
                Position after = before.after(move);
                if (after.placement().equals(position.placement())
                        && (position.turnBasis() == Basis.ASSUMED || position.turn() == after.turn())) {
                    return correct(game, ply, move);
                }
            }
        }
        int from = recording.firstShowing(
                position.placement(), indexAt(timeOf(game, old, ply - 1)), latest(game, old, ply + LATEST_PLY));
        ended.subList(Math.min(game, ended.size()), ended.size()).clear();
        if (ply > 1) {
            ended.add(History.of(old, ply - 1, Duration.ZERO)
                    .game()
                    .withConfidences(old.confidences().subList(0, ply - 1)));
        }
        // What the user gave of the first position's turn and castling is not about this one.
        TrackOptions anew = options.withReading(ReadOptions.DEFAULT).withStart(position);
        replay(new Pass(new Beam(hints, anew, decoder, guidance), assessor, guidance, null), from);
        repeatAfter(game, ply);
        return List.copyOf(ended);
    }

    private List<Game> games() {
        return Stream.concat(ended.stream(), game().stream()).collect(Immutable.list());
    }

    private Game find(int game, int ply, int firstPly) {
        List<Game> games = games();
        if (game < 0 || game >= games.size()) {
            throw new IllegalArgumentException(
                    "there is no game " + game + "; there are " + games.size() + ", counted from 0");
        }
        int plies = games.get(game).moves().size();
        if (ply < firstPly || ply > plies + 1) {
            throw new IllegalArgumentException(
                    "the ply must be from " + firstPly + " to " + (plies + 1) + ", not " + ply);
        }
        return games.get(game);
    }

    /** Returns when a ply was first seen; for those before the first, when the game before had its last. */
    private Duration timeOf(int index, Game game, int ply) {
        List<Duration> times = ply > 0
                ? game.times().subList(0, ply)
                : index > 0 ? ended.get(index - 1).times() : List.of();
        return times.isEmpty() ? recording.beginning() : times.get(times.size() - 1);
    }

    /** Returns the index of a ply's frame; for those after the last, of the next game's first ply or the last frame. */
    private int latest(int index, Game game, int ply) {
        return Stream.concat(
                        game.times().stream().skip(ply - 1L),
                        games().stream().skip(index + 1L).flatMap(next -> next.times().stream()))
                .findFirst()
                .map(recording::indexAt)
                .orElse(recording.frames().size() - 1);
    }

    private int indexAt(Duration time) {
        if (!recording.reaches(time)) {
            throw new IllegalArgumentException("no evidence is kept of the footage at " + Pgn.clock(time));
        }
        return recording.indexAt(time);
    }

    private void apply(Correction correction) {
        Game old = Assessor.continued(games().get(correction.game));
        int plies = correction.ply - 1;
        int begun = recording.firstShowing(
                old.start().placement(),
                recording.indexAt(timeOf(correction.game, old, 0)),
                latest(correction.game, old, 1));
        int from = plies == 0
                ? Math.max(begun, indexAt(timeOf(correction.game, old, 0)))
                : indexAt(timeOf(correction.game, old, plies));
        List<Observation> frames = recording.frames();
        History line = History.of(old, plies, frames.get(begun).time);
        guidance.require(line, correction.move);
        Beam beam = new Beam(hints, options, decoder, guidance);
        beam.resume(
                line, frames.subList(Math.min(from, Math.max(begun, from - WARM_UP)), plies == 0 ? from + 1 : from));
        History made = guidance.obeying(line, frames.get(from).time);
        ended.subList(Math.min(correction.game, ended.size()), ended.size()).clear();
        replay(new Pass(beam, assessor, guidance, assessor.assessed(made, beam.leader(false), made.time, false)), from);
    }

    private void replay(Pass again, int from) {
        pass = again;
        for (Observation frame :
                recording.frames().subList(from, recording.frames().size())) {
            recorded(pass.observe(frame));
            if (frame.last) {
                recorded(pass.finish());
            }
        }
        recorded(pass.obey());
    }

    /** Makes again the corrections that were given for later plies, where their positions still arise. */
    private void repeatAfter(int game, int ply) {
        corrections.sort(Comparator.comparingInt(Correction::game).thenComparingInt(Correction::ply));
        for (Correction later : corrections) {
            List<Game> games = games();
            boolean follows = later.game > game || (later.game == game && later.ply > ply);
            if (follows
                    && later.game < games.size()
                    && games.get(later.game).positions().indexOf(later.before) == later.ply - 1) {
                apply(later);
            }
        }
    }
}
