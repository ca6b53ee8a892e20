package io.github.chessvision.core.track;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.Immutable;
import io.github.chessvision.core.locate.BoardLocator;
import io.github.chessvision.core.track.Tables.Table;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Follows every board in view, each with a {@link GameFollower} of its own. Not thread-safe.
 *
 * <p>Boards are numbered in reading order once play has begun, and keep their numbers; one that turns up later gets the
 * next. Until then events are held back, so that a board which a player hides at first does not shift the names.
 */
public final class RoundFollower {
    /** How often the whole picture is searched for more boards, before they are numbered and after. */
    private static final Duration EAGER_SEARCH = Duration.ofMillis(950);

    private static final Duration IDLE_SEARCH = Duration.ofSeconds(3);

    /** How long after the first move the boards are numbered, if it is not known how many there are. */
    private static final Duration SURVEY = Duration.ofSeconds(5);

    /** The same, if fewer are in view than there should be. */
    private static final Duration LONGEST_SURVEY = Duration.ofSeconds(30);

    private final Map<String, String> tags;
    private final Pairings pairings;
    private final Tables tables;
    private final NavigableMap<Integer, Table> numbered = new TreeMap<>();
    private @Nullable Duration searchedAt;
    private @Nullable Duration firstMove;

    /**
     * Composes the stages.
     *
     * @param followers gives a follower that finds its board with this locator
     * @param options those of the followers; their tags overrule the pairings'
     * @param pairings games whose tags name each board's players; may be empty
     * @param numbers the boards' numbers in reading order. If empty, they are the pairings' where those are as many as
     *     the boards, and else count from 1.
     * @throws IllegalArgumentException if the options choose one board, or a number is given or paired twice
     */
    public RoundFollower(
            BoardLocator locator,
            SquareClassifier classifier,
            Function<BoardLocator, GameFollower> followers,
            TrackOptions options,
            List<Game> pairings,
            List<Integer> numbers) {
        if (options.board().isPresent()
                || options.reading().corners().isPresent()
                || options.tags().containsKey("Board")) {
            throw new IllegalArgumentException(
                    "corners, a board's number and a Board tag are for one board, not for all");
        }
        this.tables = new Tables(locator, classifier, followers, numbered::containsValue);
        this.tags = options.tags();
        this.pairings = new Pairings(pairings, numbers);
    }

    /**
     * Takes the next frame, and returns what has happened at each board, by its number.
     *
     * @throws CancellationException if the thread is interrupted
     */
    public SortedMap<Integer, List<GameEvent>> accept(Frame frame) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("tracking was interrupted");
        }
        if (frame.still()
                || searchedAt == null
                || isPast(searchedAt, numbered.isEmpty() ? EAGER_SEARCH : IDLE_SEARCH, frame)) {
            tables.search(frame.image());
        }
        for (Table table : tables.all()) {
            table.untold.addAll(table.follower.accept(frame));
            if (firstMove == null && table.isBoard() && table.hasMoved()) {
                firstMove = frame.time();
            }
        }
        searchedAt = tables.endFrame() ? frame.time() : searchedAt;
        return !numbered.isEmpty() || isSurveyed(frame) ? tell() : Collections.emptySortedMap();
    }

    private boolean isSurveyed(Frame frame) {
        if (firstMove == null) {
            return false;
        }
        int expected = pairings.expected();
        Duration wait = expected == 0 ? SURVEY : tables.boards().size() < expected ? LONGEST_SURVEY : Duration.ZERO;
        return isPast(firstMove, wait, frame);
    }

    private static boolean isPast(Duration from, Duration wait, Frame frame) {
        return frame.time().minus(from).compareTo(wait) >= 0;
    }

    /** Returns the tables under the numbers that they have, or would get now. */
    private SortedMap<Integer, Table> numbering() {
        SortedMap<Integer, Table> all = new TreeMap<>(numbered);
        List<Table> boards = tables.boards();
        List<Integer> first = pairings.numbers(boards.size());
        for (Table table : boards) {
            if (!numbered.containsValue(table)) {
                all.put(numbered.isEmpty() ? first.get(all.size()) : pairings.next(all.keySet()), table);
            }
        }
        return all;
    }

    private SortedMap<Integer, List<GameEvent>> tell() {
        if (numbered.size() < tables.all().size()) {
            numbered.putAll(numbering());
        }
        SortedMap<Integer, List<GameEvent>> events = new TreeMap<>();
        numbered.forEach((number, table) -> {
            if (!table.untold.isEmpty()) {
                events.put(
                        number,
                        table.untold.stream()
                                .map(event -> event instanceof GameEvent.GameOver over
                                        ? new GameEvent.GameOver(over.time(), tagged(over.game(), number))
                                        : event)
                                .collect(Immutable.list()));
                table.untold.clear();
            }
        });
        return Collections.unmodifiableSortedMap(events);
    }

    private Game tagged(Game game, int number) {
        return game.withTags(tags(number));
    }

    /** Returns the tags that a board's games are given: {@code Board}, its pairing's, and the options'. */
    public Map<String, String> tags(int board) {
        Map<String, String> all = pairings.tags(board);
        all.putAll(tags);
        return Collections.unmodifiableMap(all);
    }

    /** Ends the footage, and returns the last events of each board. */
    public SortedMap<Integer, List<GameEvent>> finish() {
        tables.all().forEach(table -> table.untold.addAll(table.follower.finish()));
        tables.endFrame();
        return tell();
    }

    /**
     * Takes all of a source's frames and finishes, passing on each event with its board's number. The source stays
     * open. If it fails, or the thread is interrupted, the games so far are passed on before the exception is thrown.
     */
    public void follow(FrameSource source, BiConsumer<Integer, GameEvent> listener) {
        BiConsumer<Integer, List<GameEvent>> each =
                (number, events) -> events.forEach(event -> listener.accept(number, event));
        try {
            for (Optional<Frame> frame = source.next(); frame.isPresent(); frame = source.next()) {
                accept(frame.get()).forEach(each);
            }
        } catch (UnreadableInputException | CancellationException e) {
            finish().forEach(each);
            throw e;
        }
        finish().forEach(each);
    }

    /** Returns the games so far, board by board, with their {@code Board} tags and pairings; none until it is numbered. */
    public List<Game> games() {
        return numbered.entrySet().stream()
                .flatMap(board -> board.getValue().follower.games().stream().map(game -> tagged(game, board.getKey())))
                .collect(Immutable.list());
    }

    /**
     * Returns each board's follower, for its corners, its position and corrections. Frames go to this round, never to
     * them. Before the first event, the numbers may still change.
     */
    public SortedMap<Integer, GameFollower> boards() {
        SortedMap<Integer, GameFollower> boards = new TreeMap<>();
        numbering().forEach((number, table) -> boards.put(number, table.follower));
        return Collections.unmodifiableSortedMap(boards);
    }
}
