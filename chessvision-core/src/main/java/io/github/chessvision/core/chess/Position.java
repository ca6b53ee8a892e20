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
 * @param castlingFiles where the kings and rooks castle from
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
        CastlingFiles castlingFiles,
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

    /**
     * Returns a placement with the rest assumed: White to move, and castling wherever king and rook are at home. Their
     * homes are Chess960's if the back ranks still show such a set-up.
     */
    public static Position of(Placement placement) {
        CastlingFiles files = CastlingFiles.assumedIn(placement);
        return new Position(
                placement,
                Side.WHITE,
                Basis.ASSUMED,
                files.possibleIn(placement),
                Basis.ASSUMED,
                files,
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
                placement,
                side,
                basis,
                castling,
                castlingBasis,
                castlingFiles,
                enPassant,
                enPassantBasis,
                halfmoveClock,
                moveNumber);
    }

    /** Returns a copy with other castling rights. Those that fit only Chess960 are taken so if both sides hold some. */
    public Position withCastling(Set<Castling> rights, Basis basis) {
        Position given = withCastling(rights, basis, castlingFiles);
        return rights.stream().map(Castling::side).distinct().count() == 2 ? given.asChess960() : given;
    }

    private Position withCastling(Set<Castling> rights, Basis basis, CastlingFiles files) {
        return new Position(
                placement, turn, turnBasis, rights, basis, files, enPassant, enPassantBasis, halfmoveClock, moveNumber);
    }

    /** Returns a copy whose castling rights, where they do not fit as they are, mean the outermost rooks. */
    public Position asChess960() {
        return castlingFiles.possibleIn(placement).containsAll(castling)
                ? this
                : withCastling(
                        castling,
                        castlingBasis,
                        CastlingFiles.claimed(castling, placement).orElse(castlingFiles));
    }

    /** Returns whether castling is from other squares than in standard chess. */
    public boolean isChess960() {
        return !castlingFiles.equals(CastlingFiles.STANDARD);
    }

    /** Returns the right that a move uses, if it is castling, whether or not that is legal now. */
    public Optional<Castling> castlingBy(Move move) {
        for (Castling right : castling) {
            if (move.from() == castlingFiles.king(right)
                    && move.equals(castlingFiles.move(right))
                    && castlingFiles.isPossible(right, placement)) {
                return Optional.of(right);
            }
        }
        return Optional.empty();
    }

    /** Returns a copy with another en passant square; {@code null} for none. */
    public Position withEnPassant(@Nullable Square square, Basis basis) {
        Optional<Square> passed = Optional.ofNullable(square);
        return new Position(
                placement,
                turn,
                turnBasis,
                castling,
                castlingBasis,
                castlingFiles,
                passed,
                basis,
                halfmoveClock,
                moveNumber);
    }

    /** Returns a copy with other counters. */
    public Position withCounters(int halfmoves, int move) {
        return new Position(
                placement,
                turn,
                turnBasis,
                castling,
                castlingBasis,
                castlingFiles,
                enPassant,
                enPassantBasis,
                halfmoves,
                move);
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
        Optional<Castling> castled = castlingBy(move);
        if (castled.isPresent()) {
            next = castlingFiles.castled(castled.get(), placement);
        }
        Set<Castling> rights = EnumSet.noneOf(Castling.class);
        for (Castling right : castling) {
            // In Chess960 a king may castle without leaving its square.
            if (from != castlingFiles.king(right) && castlingFiles.isPossible(right, next)) {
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
                castlingFiles,
                doubleStep ? Optional.of(Square.ofIndex((from.index() + to.index()) / 2)) : Optional.empty(),
                Basis.SEEN,
                pawn || (placement.at(to).isPresent() && castled.isEmpty()) ? 0 : halfmoveClock + 1,
                white ? moveNumber : moveNumber + 1);
    }

    /** Returns the FEN, with all six fields. */
    public String fen() {
        return placement + (turn == Side.WHITE ? " w " : " b ") + castlingFiles.field(castling, placement) + " "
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
