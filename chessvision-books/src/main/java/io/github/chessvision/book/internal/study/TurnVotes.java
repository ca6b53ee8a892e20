package io.github.chessvision.book.internal.study;

import io.github.chessvision.core.chess.Side;
import java.util.Optional;

/** The evidence on who is to move in one diagram. */
final class TurnVotes {
    /** What each kind of evidence weighs. Two that contradict each other with like weights leave the turn assumed. */
    enum Clue {
        /** The other side is in no check that it could be left in. */
        CHECK(100),
        /** The text's moves lead to the diagram. */
        REPLAY(12),
        /** Two or more moves of the text are legal from it. */
        LINE(7),
        /** The diagram before or after it is one move away. */
        NEIGHBOUR(6),
        CAPTION(6),
        /** A sign in the text layer. */
        SIGN(5),
        /** A highlight or a sign in the picture. */
        PICTURE(4),
        /** Its caption, or the main line just before it, ends with a move that the board shows as made. */
        JUST_PLAYED(4),
        /** One move of the text is legal from it. */
        MOVE(3),
        /** The starting position, or a problem such as "#2". */
        CUSTOM(3),
        /** The page's heading, or the prose beneath. */
        HEADING(3),
        /** The diagram before it is the same. */
        TWIN(2),
        /** Prose nearby mentions a move that the board shows as made. */
        MENTION(1);

        private final int weight;

        Clue(int weight) {
            this.weight = weight;
        }
    }

    private static final int SEEN_LEAD = 2;

    /** White's lead. */
    private int lead;

    TurnVotes copy() {
        TurnVotes copy = new TurnVotes();
        copy.lead = lead;
        return copy;
    }

    void add(Clue clue, Optional<Side> side) {
        side.ifPresent(turn -> add(clue, turn));
    }

    void add(Clue clue, Side side) {
        lead += side == Side.WHITE ? clue.weight : -clue.weight;
    }

    Side likeliest() {
        return lead < 0 ? Side.BLACK : Side.WHITE;
    }

    Optional<Side> seen() {
        return Math.abs(lead) >= SEEN_LEAD ? Optional.of(likeliest()) : Optional.empty();
    }
}
