package io.github.chessvision.core.chess;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The files, 0 for a, on which the kings and rooks began, and all that follows from them: which rights a placement
 * allows, how castling is written and what it does. Any but {@link #STANDARD} are Chess960's.
 */
public record CastlingFiles(int queensideRook, int king, int kingsideRook) {
    /** The files of standard chess. */
    public static final CastlingFiles STANDARD = new CastlingFiles(0, 4, 7);

    /** Standard games hardly reach back ranks with so many like pieces facing, so many of them off their own files. */
    private static final int LEAST_FACING = 5;

    private static final int LEAST_SHUFFLED = 3;

    /** Checks that the king lies between the rooks. */
    public CastlingFiles {
        if (queensideRook < 0 || queensideRook >= king || king >= kingsideRook || kingsideRook > 7) {
            throw new IllegalArgumentException("a king begins between its rooks");
        }
    }

    /** Returns Chess960's files where the back ranks still show such a set-up, and else the standard ones. */
    static CastlingFiles assumedIn(Placement placement) {
        int facing = 0;
        int shuffled = 0;
        for (int file = 0; file < 8; file++) {
            Piece white = placement.at(Square.of(file, 0)).orElse(null);
            if (white != null
                    && white.side() == Side.WHITE
                    && placement.label(file)
                            == Piece.of(Side.BLACK, white.type()).label()) {
                facing++;
                shuffled += placement.label(file) == Placement.START.label(file) ? 0 : 1;
            }
        }
        return facing == 8 || (facing >= LEAST_FACING && shuffled >= LEAST_SHUFFLED)
                ? claimed(EnumSet.allOf(Castling.class), placement).orElse(STANDARD)
                : STANDARD;
    }

    /** Returns the files that X-FEN means by some rights, if both sides can have begun on them. */
    static Optional<CastlingFiles> claimed(Set<Castling> rights, Placement placement) {
        int queenside = 0;
        int kingside = 7;
        for (Castling right : rights) {
            int file = right.outerRookIn(placement).orElse(right.rook()).file();
            queenside = right.isKingside() ? queenside : file;
            kingside = right.isKingside() ? file : kingside;
        }
        for (int king = queenside + 1; king < kingside; king++) {
            CastlingFiles files = new CastlingFiles(queenside, king, kingside);
            if (files.possibleIn(placement).containsAll(rights)) {
                return Optional.of(files);
            }
        }
        return Optional.empty();
    }

    /** Returns the square that a right's king castles from. */
    public Square king(Castling right) {
        return Square.of(king, right.rank());
    }

    /** Returns the square that a right's rook castles from. */
    public Square rook(Castling right) {
        return Square.of(right.isKingside() ? kingsideRook : queensideRook, right.rank());
    }

    /** Returns castling as UCI writes it: the king's two steps, or in Chess960 the king's move onto its rook. */
    public Move move(Castling right) {
        return Move.of(king(right), equals(STANDARD) ? right.kingTarget() : rook(right));
    }

    /** Returns whether a right's king and rook are at home. */
    public boolean isPossible(Castling right, Placement placement) {
        return placement.label(king(right).index())
                        == right.piece(PieceType.KING).label()
                && placement.label(rook(right).index())
                        == right.piece(PieceType.ROOK).label();
    }

    /** Returns the rights whose king and rook are at home. */
    public Set<Castling> possibleIn(Placement placement) {
        Set<Castling> rights = EnumSet.allOf(Castling.class);
        rights.removeIf(right -> !isPossible(right, placement));
        return rights;
    }

    /** Returns whether king and rook are at home, and no other piece is in the way of either. */
    public boolean isClear(Castling right, Placement placement) {
        Placement others = placement.with(king(right), null).with(rook(right), null);
        return isPossible(right, placement)
                && IntStream.concat(span(king(right), right.kingTarget()), span(rook(right), right.rookTarget()))
                        .allMatch(square -> others.label(square) == Placement.EMPTY);
    }

    /** Returns whether a test holds for the placement at every step of the king, from its home to after castling. */
    public boolean holdsOnKingsWay(Castling right, Placement placement, Predicate<Placement> test) {
        Placement lifted = placement.with(king(right), null);
        return test.test(castled(right, placement))
                && span(king(right), right.kingTarget())
                        .allMatch(
                                square -> test.test(lifted.with(Square.ofIndex(square), right.piece(PieceType.KING))));
    }

    private static IntStream span(Square one, Square other) {
        return IntStream.rangeClosed(Math.min(one.index(), other.index()), Math.max(one.index(), other.index()));
    }

    /** Returns a placement after castling. */
    public Placement castled(Castling right, Placement placement) {
        return placement
                .with(king(right), null)
                .with(rook(right), null)
                .with(right.kingTarget(), right.piece(PieceType.KING))
                .with(right.rookTarget(), right.piece(PieceType.ROOK));
    }

    /** Returns the placement from which castling leads to this one, if there is one. */
    public Optional<Placement> beforeCastling(Castling right, Placement placement) {
        Placement before = placement
                .with(right.kingTarget(), null)
                .with(right.rookTarget(), null)
                .with(king(right), right.piece(PieceType.KING))
                .with(rook(right), right.piece(PieceType.ROOK));
        return Optional.of(before).filter(earlier -> castled(right, earlier).equals(placement));
    }

    /** Returns the castling field of X-FEN, which names a rook by its file where another stands further out. */
    String field(Set<Castling> rights, Placement placement) {
        if (rights.isEmpty() || equals(STANDARD)) {
            return Castling.field(rights);
        }
        return rights.stream()
                .sorted()
                .map(right -> isPossible(right, placement)
                                && !right.outerRookIn(placement).equals(Optional.of(rook(right)))
                        ? String.valueOf((char) ((right.side() == Side.WHITE ? 'A' : 'a')
                                + rook(right).file()))
                        : Castling.field(Set.of(right)))
                .collect(Collectors.joining());
    }
}
