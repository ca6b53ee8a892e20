package io.github.chessvision.core.track;

import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.read.ReadOptions;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What the user knows of some footage. Whatever is not given is read from it.
 *
 * @param reading the corners, orientation and profile, and the first position's turn, castling and en passant
 * @param start the position that the footage begins with
 * @param board which of several boards to follow, from 1 in reading order; the largest, if not given
 * @param tags PGN tags for every game
 * @param mirrored whether the footage is a mirror image; judged by its first position, if not given
 */
public record TrackOptions(
        ReadOptions reading,
        Optional<Position> start,
        OptionalInt board,
        Map<String, String> tags,
        Optional<Boolean> mirrored) {
    /** Nothing given. */
    public static final TrackOptions DEFAULT =
            new TrackOptions(ReadOptions.DEFAULT, Optional.empty(), OptionalInt.empty(), Map.of(), Optional.empty());

    /** Copies the tags, and checks the board's number. */
    public TrackOptions {
        if (board.orElse(1) < 1) {
            throw new IllegalArgumentException("boards are numbered from 1, not " + board.getAsInt());
        }
        tags = Collections.unmodifiableMap(new LinkedHashMap<>(tags));
    }

    /** Gives the board's corners in the first frame, its orientation or a profile of the set. */
    public TrackOptions withReading(ReadOptions options) {
        return new TrackOptions(options, start, board, tags, mirrored);
    }

    /** Says which position the footage begins with. */
    public TrackOptions withStart(Position position) {
        return new TrackOptions(reading, Optional.of(position), board, tags, mirrored);
    }

    /** Chooses among several boards in view, from 1 in reading order. */
    public TrackOptions withBoard(int number) {
        return new TrackOptions(reading, start, OptionalInt.of(number), tags, mirrored);
    }

    /** Sets the PGN tags of every game. */
    public TrackOptions withTags(Map<String, String> pgnTags) {
        return new TrackOptions(reading, start, board, pgnTags, mirrored);
    }

    /** Says whether the footage is a mirror image, as laptop cameras record it. */
    public TrackOptions withMirrored(boolean isMirrored) {
        return new TrackOptions(reading, start, board, tags, Optional.of(isMirrored));
    }
}
