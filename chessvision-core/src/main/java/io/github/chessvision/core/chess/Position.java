package io.github.chessvision.core.chess;

import java.util.EnumSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that a FEN holds, and how each part beyond the placement is known. Not necessarily legal. Two positions are
 * equal if their FENs are, however their parts are known.
 *
 * @param placement what stands where
 * @param turn the side to move
 * @param turnBasis how the side to move is known
 * @param castling the castling rights
 * @param castlingBasis how they are known
 * @param enPassant the square that a pawn has just passed over
 * @param enPassantBasis how that square, or the lack of one, is known
 * @param halfmoveClock plies since the last capture or pawn move
 * @param moveNumber the number of the move to be played, from 1
 */
public record Position(
        Placement placement,
        Side turn,
        Basis turnBasis,
        Set<Castling> castling,
        Basis castlingBasis,
        Optional<Square> enPassant,
        Basis enPassantBasis,
        int halfmoveClock,
        int moveNumber) {
    /** The starting position. */
    public static final Position START = parse(Placement.START + " w KQkq - 0 1");

    /** Copies the castling rights, and raises a counter that is below its first value. */
    public Position {
        halfmoveClock = Math.max(0, halfmoveClock);
        moveNumber = Math.max(1, moveNumber);
        castling = Set.copyOf(castling);
    }

    /** Returns a placement with the rest assumed: White to move, and castling wherever king and rook are at home. */
    public static Position of(Placement placement) {
        return new Position(
                placement,
                Side.WHITE,
                Basis.ASSUMED,
                Castling.possibleIn(placement),
                Basis.ASSUMED,
                Optional.empty(),
                Basis.ASSUMED,
                0,
                1);
    }

    /**
     * Reads a FEN as people type and paste it: any fields after the placement may be left off, and are then assumed. It
     * may be EPD, or stand in a link, a tag, a file name or a sentence.
     *
     * @throws IllegalArgumentException with the cause, unless the text holds one position
     */
    public static Position parse(String fen) {
        return TypedFen.parse(fen);
    }

    /** Returns a copy with another side to move. */
    public Position withTurn(Side side, Basis basis) {
        return new Position(
                placement, side, basis, castling, castlingBasis, enPassant, enPassantBasis, halfmoveClock, moveNumber);
    }

    /** Returns a copy with other castling rights. */
    public Position withCastling(Set<Castling> rights, Basis basis) {
        return new Position(
                placement, turn, turnBasis, rights, basis, enPassant, enPassantBasis, halfmoveClock, moveNumber);
    }

    /** Returns a copy with another en passant square; {@code null} for none. */
    public Position withEnPassant(@Nullable Square square, Basis basis) {
        Optional<Square> passed = Optional.ofNullable(square);
        return new Position(
                placement, turn, turnBasis, castling, castlingBasis, passed, basis, halfmoveClock, moveNumber);
    }

    /** Returns a copy with other counters. */
    public Position withCounters(int halfmoves, int move) {
        return new Position(
                placement, turn, turnBasis, castling, castlingBasis, enPassant, enPassantBasis, halfmoves, move);
    }

    /**
     * Returns the position after a move, which is carried out whether or not it is legal.
     *
     * @throws IllegalArgumentException if no piece stands on the move's first square
     */
    public Position after(Move move) {
        Square from = move.from();
        Square to = move.to();
        Piece piece = placement.at(from).orElseThrow(() -> new IllegalArgumentException("no piece stands on " + from));
        Placement next = placement
                .with(from, null)
                .with(
                        to,
                        move.promotion()
                                .map(type -> Piece.of(piece.side(), type))
                                .orElse(piece));
        boolean pawn = piece.type() == PieceType.PAWN;
        if (pawn && from.file() != to.file() && enPassant.equals(Optional.of(to))) {
            next = next.with(Square.of(to.file(), from.rank()), null);
        }
        Set<Castling> rights = EnumSet.noneOf(Castling.class);
        for (Castling right : castling) {
            int step = Integer.signum(right.rook().file() - right.king().file());
            if (from == right.king() && to.index() == from.index() + 2 * step && right.isPossibleIn(placement)) {
                next = next.with(right.rook(), null)
                        .with(Square.ofIndex(from.index() + step), Piece.of(piece.side(), PieceType.ROOK));
            }
            if (right.isPossibleIn(next)) {
                rights.add(right);
            }
        }
        boolean white = piece.side() == Side.WHITE;
        boolean doubleStep = pawn && from.rank() == (white ? 1 : 6) && to.index() == from.index() + (white ? -16 : 16);
        return new Position(
                next,
                piece.side().opponent(),
                Basis.SEEN,
                rights,
                castlingBasis,
                doubleStep ? Optional.of(Square.ofIndex((from.index() + to.index()) / 2)) : Optional.empty(),
                Basis.SEEN,
                pawn || placement.at(to).isPresent() ? 0 : halfmoveClock + 1,
                white ? moveNumber : moveNumber + 1);
    }

    /** Returns the FEN, with all six fields. */
    public String fen() {
        return placement + (turn == Side.WHITE ? " w " : " b ") + Castling.field(castling) + " "
                + enPassant.map(Square::toString).orElse("-") + " " + halfmoveClock + " " + moveNumber;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that
                && placement.equals(that.placement)
                && turn == that.turn
                && castling.equals(that.castling)
                && enPassant.equals(that.enPassant)
                && halfmoveClock == that.halfmoveClock
                && moveNumber == that.moveNumber;
    }

    @Override
    public int hashCode() {
        return Objects.hash(placement, turn, castling, enPassant, halfmoveClock, moveNumber);
    }

    /** Returns the FEN. */
    @Override
    public String toString() {
        return fen();
    }
}
