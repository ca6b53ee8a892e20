package io.github.chessvision.core.chess;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A game, or a stretch of one.
 *
 * @param start the position before the first move
 * @param moves the plies in order
 * @param times when in the footage each ply was first seen; empty if the game was not filmed
 * @param tags PGN tags, such as {@code White}
 * @param confidences how far each ply can be trusted; empty if the game was not filmed
 */
public record Game(
        Position start,
        List<Move> moves,
        List<Duration> times,
        Map<String, String> tags,
        List<MoveConfidence> confidences) {

    /** Copies the collections, and checks that there is a time, and a confidence, for every ply or for none. */
    public Game {
        if (!times.isEmpty() && times.size() != moves.size()) {
            throw new IllegalArgumentException(moves.size() + " moves have " + times.size() + " times");
        }
        if (!confidences.isEmpty() && confidences.size() != moves.size()) {
            throw new IllegalArgumentException(moves.size() + " moves have " + confidences.size() + " confidences");
        }
        confidences = List.copyOf(confidences);
        moves = List.copyOf(moves);
        times = List.copyOf(times);
        tags = Collections.unmodifiableMap(new LinkedHashMap<>(tags));
    }

    /** Creates a game without confidences. */
    public Game(Position start, List<Move> moves, List<Duration> times, Map<String, String> tags) {
        this(start, moves, times, tags, List.of());
    }

    /** Returns a game without times or tags. */
    public static Game of(Position start, List<Move> moves) {
        return new Game(start, moves, List.of(), Map.of());
    }

    /** Returns a copy with these tags added or replaced. */
    public Game withTags(Map<String, String> more) {
        Map<String, String> all = new LinkedHashMap<>(tags);
        all.putAll(more);
        return new Game(start, moves, times, all, confidences);
    }

    /** Returns a copy with a confidence for each ply. */
    public Game withConfidences(List<MoveConfidence> others) {
        return new Game(start, moves, times, tags, others);
    }

    /** Returns the start and the position after each ply. */
    public List<Position> positions() {
        List<Position> positions = new ArrayList<>(List.of(start));
        for (Move move : moves) {
            positions.add(positions.get(positions.size() - 1).after(move));
        }
        return Collections.unmodifiableList(positions);
    }

    /** Returns the position after the last ply. */
    public Position end() {
        return positions().get(moves.size());
    }
}
