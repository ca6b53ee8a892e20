package io.github.chessvision.core.track;

import io.github.chessvision.core.calibrate.Calibration;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.decode.DecodingHints;
import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.Immutable;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.read.BoardReader;
import io.github.chessvision.core.read.ReadOptions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows one board through frames that are pushed to it. It finds the board, reads it when it has changed and settled,
 * learns the set from confirmed positions, and passes what it saw to a {@link MoveTracker}. Not thread-safe.
 */
public final class GameFollower {
    /** How often moving footage is searched until a board turns up. */
    private static final Duration SEARCH_EVERY = Duration.ofMillis(450);

    private final BoardReader reader;
    private final SquareClassifier classifier;
    private final Function<DecodingHints, MoveTracker> trackers;
    private final TrackOptions options;
    private final MotionGate gate = new MotionGate();
    private final GameDates dates = new GameDates();
    private final List<Game> finished = new ArrayList<>();
    private @Nullable Anchor anchor;
    private @Nullable MoveTracker tracker;
    private @Nullable Frame latest;
    private @Nullable Sighting sighting;
    private @Nullable Duration searchedAt;

    /** The picture in which the board was found, until it has been read. */
    private @Nullable Pixels searched;

    private @Nullable Placement learnt;
    private boolean outOfView;
    private boolean mirrored;
    private Calibration calibration = Calibration.NONE;
    private List<BoardCorners> boardsInView = List.of();

    /**
     * Composes the stages.
     *
     * @param reader locates the board
     * @param trackers gives the tracker, once the board has been found
     */
    public GameFollower(
            BoardReader reader,
            SquareClassifier classifier,
            Function<DecodingHints, MoveTracker> trackers,
            TrackOptions options) {
        this.reader = reader;
        this.classifier = classifier;
        this.trackers = trackers;
        this.options = options;
    }

    /**
     * Takes the next frame, and returns what it shows to have happened.
     *
     * @throws CancellationException if the thread is interrupted
     */
    public List<GameEvent> accept(Frame frame) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("tracking was interrupted");
        }
        latest = frame;
        dates.note(frame);
        if (anchor == null) {
            search(frame);
        }
        boolean inDoubt = board().filter(TrackedBoard::confirmed).isEmpty();
        return anchor != null && gate.admits(frame, anchor.corners(), inDoubt)
                ? read(frame, anchor, gate.covered())
                : List.of();
    }

    /** Ends the footage, and returns the last events. */
    public List<GameEvent> finish() {
        List<GameEvent> events = new ArrayList<>();
        if (anchor != null
                && latest != null
                && gate.isPending()
                && !Thread.currentThread().isInterrupted()) {
            // No later frame will show whether what has just changed was still moving.
            events.addAll(read(latest, anchor, 0));
        }
        latest = null;
        if (tracker != null) {
            events.addAll(recorded(tracker.finish()));
        }
        return List.copyOf(events);
    }

    /**
     * Takes all of a source's frames and finishes, passing each event on as it happens. The source stays open. If it
     * fails, or the thread is interrupted, the game so far is finished and passed on before the exception is thrown.
     */
    public void follow(FrameSource source, Consumer<GameEvent> listener) {
        try {
            for (Optional<Frame> frame = source.next(); frame.isPresent(); frame = source.next()) {
                accept(frame.get()).forEach(listener);
            }
        } catch (UnreadableInputException | CancellationException e) {
            finish().forEach(listener);
            throw e;
        }
        finish().forEach(listener);
    }

    private void search(Frame frame) {
        if (!frame.still()
                && searchedAt != null
                && frame.time().minus(searchedAt).compareTo(SEARCH_EVERY) < 0) {
            return;
        }
        searchedAt = frame.time();
        List<BoardCorners> boards = reader.locate(frame.picture(), options.reading());
        searched = options.reading().corners().isEmpty() ? frame.image() : null;
        boardsInView = boards.size() >= boardsInView.size() ? List.copyOf(boards) : boardsInView;
        Optional<BoardCorners> chosen = options.board().isPresent()
                ? boards.stream().skip(options.board().getAsInt() - 1L).findFirst()
                : boards.stream().max(Comparator.comparingDouble(BoardCorners::squareSize));
        chosen.ifPresent(corners -> {
            anchor = new Anchor(
                    image -> image.equals(searched)
                            ? boards
                            : reader.locate(DecodedImage.whole(image), ReadOptions.DEFAULT),
                    classifier,
                    corners,
                    options.reading().corners().isPresent());
            tracker = trackers.apply(
                    BoardReader.oriented(DecodingHints.measure(frame.image(), corners), options.reading()));
            options.reading()
                    .profile()
                    .ifPresent(profile -> calibration = profile.calibration(classifier::classifyFrame));
        });
    }

    private List<GameEvent> read(Frame frame, Anchor held, long covered) {
        Optional<Sighting> seen = held.read(frame, board().map(TrackedBoard::cells), gate.isWidespread());
        searched = null;
        gate.read(frame, held.corners());
        outOfView = seen.isEmpty();
        if (seen.isEmpty() || tracker == null) {
            return List.of();
        }
        BoardEvidence evidence = hiding(seen.get().evidence(), covered);
        sighting = new Sighting(frame, held.corners(), evidence);
        boolean physical = held.corners().kind() == BoardKind.PHOTO;
        List<GameEvent> events = tracker.observe(physical ? calibration.apply(evidence) : evidence, frame.time());
        mirrored = board().map(TrackedBoard::mirrored).orElse(mirrored);
        Optional<Placement> confirmed = board().filter(TrackedBoard::confirmed).map(TrackedBoard::cells);
        if (physical && confirmed.isPresent() && !confirmed.get().equals(learnt)) {
            learnt = confirmed.get();
            calibration = calibration.with(evidence, learnt);
        }
        return recorded(events);
    }

    private static BoardEvidence hiding(BoardEvidence evidence, long cells) {
        float[] hidden = new float[64];
        for (int cell = 0; cell < 64; cell++) {
            hidden[cell] = (cells >>> cell & 1) == 0 ? evidence.hidden(cell) : 1;
        }
        return evidence.withHidden(hidden);
    }

    private Game tagged(Game game) {
        return dates.dated(game).withTags(options.tags());
    }

    /** Tags and keeps the games that the events end. */
    private List<GameEvent> recorded(List<GameEvent> events) {
        List<GameEvent> tagged = new ArrayList<>();
        for (GameEvent event : events) {
            if (event instanceof GameEvent.GameOver over) {
                Game game = tagged(over.game());
                finished.add(game);
                tagged.add(new GameEvent.GameOver(over.time(), game));
            } else {
                tagged.add(event);
            }
        }
        return List.copyOf(tagged);
    }

    /**
     * Gives the true move at a ply, and works out the rest again from the evidence that was kept. The moves before it
     * stand; later games may be joined or split. It may be called during the footage or after it, and causes no events.
     *
     * @param game the game's index in {@link #games()}
     * @param ply from 1, up to one more than the game has
     * @return the games as they now stand
     * @throws IllegalArgumentException if there is no such ply, or the move is illegal there; nothing changes then
     */
    public List<Game> correct(int game, int ply, Move move) {
        return revised(tracker().correct(game, ply, move));
    }

    /**
     * Gives the true position after a ply, and works out the rest again as {@link #correct(int, int, Move)} does. If no
     * single move leads to it, the game ends before that ply and another begins with the position.
     *
     * @param game the game's index in {@link #games()}
     * @param ply 0 for the game's start, up to one more than the game has
     * @return the games as they now stand
     * @throws IllegalArgumentException if there is no such ply, or the position is unplayable; nothing changes then
     */
    public List<Game> correct(int game, int ply, Position position) {
        return revised(tracker().correct(game, ply, position));
    }

    private List<Game> revised(List<Game> ended) {
        finished.clear();
        ended.forEach(game -> finished.add(tagged(game)));
        mirrored = board().map(TrackedBoard::mirrored).orElse(mirrored);
        return games();
    }

    /**
     * Says which move should be made in the {@linkplain #position() position}. That move is believed more readily, and
     * any other is followed by {@link GameEvent.Unexpected}, also after a take-back, until another is expected.
     *
     * @throws IllegalArgumentException if the move is illegal there
     * @throws IllegalStateException if no position has been seen
     */
    public void expect(Move move) {
        tracker().expect(move);
    }

    private MoveTracker tracker() {
        if (tracker == null) {
            throw new IllegalStateException("no board has been found yet");
        }
        return tracker;
    }

    /** Returns the games so far: the finished ones, then the one in progress if it has a move. */
    public List<Game> games() {
        Optional<Game> current = Optional.ofNullable(tracker)
                .flatMap(MoveTracker::game)
                .filter(game -> !game.moves().isEmpty())
                .map(this::tagged);
        return Stream.concat(finished.stream(), current.stream()).collect(Immutable.list());
    }

    /** Returns the position as the events so far tell it; nothing before the first has been seen. */
    public Optional<Position> position() {
        return Optional.ofNullable(tracker)
                .flatMap(MoveTracker::game)
                .map(Game::end)
                .or(() -> board().map(TrackedBoard::position));
    }

    /** Returns the corners at a8, h8, h1 and a1, once a position has been seen. */
    public Optional<BoardCorners> corners() {
        return board().flatMap(board ->
                sighting().map(seen -> unmirrored(seen.corners()).turned(board.quarterTurns())));
    }

    private BoardCorners unmirrored(BoardCorners seen) {
        List<Point> points = seen.points();
        return mirrored
                ? new BoardCorners(List.of(points.get(1), points.get(0), points.get(3), points.get(2)), seen.kind())
                : seen;
    }

    /** Returns whether the footage is taken for a mirror image. Positions and moves are the true ones either way. */
    public boolean isMirrored() {
        return mirrored;
    }

    /** Returns what the latest frame shows of the board. */
    public View view() {
        return anchor == null || outOfView ? View.NO_BOARD : gate.isPending() ? View.MOVING : View.SETTLED;
    }

    /** Returns the latest reading of the board; nothing if no board has been found. */
    public Optional<Sighting> sighting() {
        return Optional.ofNullable(sighting);
    }

    /** Returns the boards from which the followed one was chosen, in reading order. */
    public List<BoardCorners> boardsInView() {
        return boardsInView;
    }

    private Optional<TrackedBoard> board() {
        return Optional.ofNullable(tracker).flatMap(MoveTracker::board);
    }
}
