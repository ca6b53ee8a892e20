package io.github.chessvision.core.read;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.PositionInterpreter;
import io.github.chessvision.core.chess.Report;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.decode.Alternative;
import io.github.chessvision.core.decode.Decoding;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.internal.Immutable;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One board as read from a picture. Immutable. */
public final class Reading {
    /** Below this chance, another orientation is likely enough to ask about. */
    private static final double SURE_ORIENTATION = 0.8;

    private final Position position;
    private final BoardCorners corners;
    private final Facing facing;
    private final Doubt doubt;
    private final OptionalInt page;
    private final PositionInterpreter interpreter;

    private record Facing(Basis basis, double confidence) {}

    private record Doubt(
            double confidence,
            boolean confident,
            List<Double> squares,
            List<Square> doubtful,
            List<Alternative> alternatives) {
        /** The doubt that is left once the user has settled a square. */
        Doubt settled(Square square, Placement placement) {
            List<Double> chances = new ArrayList<>(squares);
            chances.set(square.index(), 1.0);
            List<Square> left =
                    doubtful.stream().filter(other -> other != square).collect(Immutable.list());
            double rest = chances.stream().reduce(1.0, (a, b) -> a * b);
            List<Alternative> agreeing = alternatives.stream()
                    .filter(other -> other.placement().at(square).equals(placement.at(square))
                            && !other.placement().equals(placement))
                    .collect(Immutable.list());
            return new Doubt(
                    doubtful.contains(square) ? Math.max(confidence, rest) : confidence,
                    confident || (left.isEmpty() && !doubtful.isEmpty()),
                    List.copyOf(chances),
                    left,
                    agreeing);
        }

        Doubt turned(int quarterTurns) {
            List<Double> chances = new ArrayList<>(squares);
            for (int index = 0; index < 64; index++) {
                chances.set(Square.turnedIndex(index, quarterTurns), squares.get(index));
            }
            return new Doubt(
                    confidence,
                    confident,
                    List.copyOf(chances),
                    doubtful.stream()
                            .map(square -> Square.ofIndex(Square.turnedIndex(square.index(), quarterTurns)))
                            .collect(Immutable.list()),
                    alternatives.stream()
                            .map(other -> new Alternative(other.placement().turned(quarterTurns), other.probability()))
                            .collect(Immutable.list()));
        }
    }

    private Reading(
            Position position,
            BoardCorners corners,
            Facing facing,
            Doubt doubt,
            OptionalInt page,
            PositionInterpreter interpreter) {
        this.position = position;
        this.corners = corners;
        this.facing = facing;
        this.doubt = doubt;
        this.page = page;
        this.interpreter = interpreter;
    }

    /**
     * Returns a reading that no picture gave, for an application's own tests: a diagram of 800 pixels a side with White
     * at the bottom, in which each doubtful square has an even chance and every other is certain.
     *
     * @param interpreter gives its {@link #report()}; {@code new RulesInterpreter()} is the SDK's
     */
    public static Reading of(Position position, PositionInterpreter interpreter, Square... doubtful) {
        List<Double> chances = new ArrayList<>(Collections.nCopies(64, 1.0));
        for (Square square : doubtful) {
            chances.set(square.index(), 0.5);
        }
        double confidence = chances.stream().reduce(1.0, (a, b) -> a * b);
        return new Reading(
                position,
                BoardCorners.of(Homography.scaling(100, 100, 0, 0), BoardKind.DIAGRAM),
                new Facing(Basis.GIVEN, 1),
                new Doubt(confidence, doubtful.length == 0, List.copyOf(chances), List.of(doubtful), List.of()),
                OptionalInt.empty(),
                interpreter);
    }

    static Reading of(Decoding decoding, BoardCorners cells, ReadOptions options, PositionInterpreter interpreter) {
        Doubt doubt = new Doubt(
                decoding.confidence(),
                decoding.confident(),
                decoding.squareConfidences(),
                decoding.doubtfulSquares(),
                decoding.alternatives());
        return new Reading(
                options.applyTo(decoding.position()),
                cells.turned(decoding.quarterTurns()),
                new Facing(decoding.orientationBasis(), decoding.orientationConfidence()),
                doubt,
                OptionalInt.empty(),
                interpreter);
    }

    /** Returns the FEN, with all six fields. */
    public String fen() {
        return position.fen();
    }

    /** Returns the position, which says whether its turn and castling were given, seen or assumed. */
    public Position position() {
        return position;
    }

    /** Returns what stands on each square. */
    public Placement placement() {
        return position.placement();
    }

    /** Returns the outer corners at a8, h8, h1 and a1: in pixels of the picture as displayed, or points of a page. */
    public BoardCorners corners() {
        return corners;
    }

    /** Returns whether the board is a diagram or a physical one. */
    public BoardKind kind() {
        return corners.kind();
    }

    /** Returns the side whose first rank is the nearer to the bottom of the picture. */
    public Side orientation() {
        return corners.bottom();
    }

    /** Returns how the orientation is known; seen means from printed coordinates. */
    public Basis orientationBasis() {
        return facing.basis();
    }

    /** Returns the chance that the board is read the right way round, which {@link #confidence()} leaves out. */
    public double orientationConfidence() {
        return facing.confidence();
    }

    /** Returns whether the user should be asked which side is White's, even if the squares are {@link #confident()}. */
    public boolean orientationDoubtful() {
        return facing.confidence() < SURE_ORIENTATION;
    }

    /** Returns the calibrated chance that all 64 squares are right. */
    public double confidence() {
        return doubt.confidence();
    }

    /** Returns the chance that one square is right. */
    public double confidence(Square square) {
        return doubt.squares().get(square.index());
    }

    /** Returns whether the placement can be used without a look at the picture. */
    public boolean confident() {
        return doubt.confident();
    }

    /** Returns the squares to ask the user about, the most doubtful first. */
    public List<Square> doubtfulSquares() {
        return doubt.doubtful();
    }

    /** Returns other placements that the picture could show, the likeliest first. */
    public List<Alternative> alternatives() {
        return doubt.alternatives();
    }

    /** Returns the page of a book that the board is on, counted from 1. */
    public OptionalInt page() {
        return page;
    }

    /** Returns what the rules say: legal or why not, checks, mate. */
    public Report report() {
        return interpreter.interpret(position);
    }

    /**
     * Returns the reading with the user's correction of a square; {@code null} empties it. The square is no longer
     * doubtful, and whatever was inferred from the placement is inferred again.
     */
    public Reading with(Square square, @Nullable Piece piece) {
        Placement corrected = placement().with(square, piece);
        Position next = moved(corrected);
        boolean sameFile = position.enPassant()
                .filter(passed -> passed.file() == square.file())
                .isPresent();
        if (sameFile && !corrected.equals(placement()) && position.enPassantBasis() != Basis.GIVEN) {
            next = next.withEnPassant(null, Basis.ASSUMED);
        }
        return new Reading(next, corners, facing, doubt.settled(square, corrected), page, interpreter);
    }

    /** Returns the reading with the user's word that the other side is at the bottom. */
    public Reading flipped() {
        return turned(2);
    }

    /**
     * Returns the reading with the user's word that its position must be turned clockwise by so many quarters, as for a
     * photo taken from the side. One quarter takes the piece on a8 to h8; a negative number turns the other way.
     */
    public Reading turned(int quarterTurns) {
        int turns = Math.floorMod(quarterTurns, 4);
        Position next = turns == 0 ? position : moved(placement().turned(turns)).withEnPassant(null, Basis.ASSUMED);
        return new Reading(
                next, corners.turned(turns), new Facing(Basis.GIVEN, 1), doubt.turned(turns), page, interpreter);
    }

    /** Returns the reading with another side to move. */
    public Reading withTurn(Side side, Basis basis) {
        return new Reading(ReadOptions.withTurn(position, side, basis), corners, facing, doubt, page, interpreter);
    }

    /** Returns the reading with a side known to be at the bottom, turned round if the other was. */
    public Reading withOrientation(Side bottom, Basis basis) {
        Reading turned = bottom == orientation() ? this : flipped();
        return new Reading(turned.position, turned.corners, new Facing(basis, 1), turned.doubt, page, interpreter);
    }

    /**
     * Returns the reading with another turn, castling, en passant square and counters.
     *
     * @throws IllegalArgumentException if the position has another placement
     */
    public Reading withPosition(Position other) {
        if (!other.placement().equals(placement())) {
            throw new IllegalArgumentException("the position has another placement than the reading");
        }
        return new Reading(other, corners, facing, doubt, page, interpreter);
    }

    /** Returns the reading as a board on a page, with its corners mapped to the page's units. */
    public Reading onPage(int number, Homography pictureToPage) {
        return new Reading(position, corners.mapped(pictureToPage), facing, doubt, OptionalInt.of(number), interpreter);
    }

    /** The position with another placement, keeping what does not follow from the placement. */
    private Position moved(Placement placement) {
        Position next =
                Position.of(placement).withEnPassant(position.enPassant().orElse(null), position.enPassantBasis());
        if (position.castlingBasis() == Basis.GIVEN) {
            next = next.withCastling(position.castling(), Basis.GIVEN);
        }
        boolean fromCheck = position.turnBasis() == Basis.SEEN && report().inCheck(position.turn());
        return interpreter.withTurnFromCheck(fromCheck ? next : next.withTurn(position.turn(), position.turnBasis()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Reading that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    private List<Object> parts() {
        return List.of(position, corners, facing, doubt, page);
    }

    /** Returns the FEN. */
    @Override
    public String toString() {
        return fen();
    }
}
