package io.github.chessvision.book.internal.notation;

/**
 * One move as it is printed, before any position gives it a meaning.
 *
 * @param piece the piece's letter or symbol; empty for a pawn or castling
 * @param fromFile the file that it leaves, or {@link #UNSAID}
 * @param fromRank the rank that it leaves, or {@link #UNSAID}
 * @param toFile the file that it reaches
 * @param toRank the rank that it reaches; {@link #UNSAID} for castling and for a capture such as "ed"
 * @param castles whether it is castling
 * @param captures whether it is marked as a capture
 * @param checks whether it is marked as check or mate
 * @param promotion the letter or symbol of what a pawn becomes
 * @param comment its "!" and "?"
 * @param at where it stands in the text
 */
public record PrintedMove(
        String piece,
        int fromFile,
        int fromRank,
        int toFile,
        int toRank,
        boolean castles,
        boolean captures,
        boolean checks,
        String promotion,
        String comment,
        int at) {
    static final int UNSAID = -1;
}
