package io.github.chessvision.core.read;

import io.github.chessvision.core.calibrate.Profile;
import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Castling;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the user knows of a picture. Whatever is not given is read from it, or assumed. Immutable. */
public final class ReadOptions {
    /** Nothing given. */
    public static final ReadOptions DEFAULT = new ReadOptions(new Given());

    /** Never changed once it is here; the final field publishes it safely. */
    private final Given given;

    private static final class Given {
        @Nullable
        List<Point> corners;

        @Nullable
        Side bottom;

        @Nullable
        Side turn;

        @Nullable
        Set<Castling> castling;

        @Nullable
        Square enPassant;

        @Nullable
        Profile profile;

        boolean hasEnPassant;
    }

    private ReadOptions(Given given) {
        this.given = given;
    }

    private ReadOptions with(Consumer<Given> change) {
        Given copy = new Given();
        copy.corners = given.corners;
        copy.bottom = given.bottom;
        copy.turn = given.turn;
        copy.castling = given.castling;
        copy.enPassant = given.enPassant;
        copy.hasEnPassant = given.hasEnPassant;
        copy.profile = given.profile;
        change.accept(copy);
        return new ReadOptions(copy);
    }

    /**
     * Reads the one board within these outer corners, in the pixels of the picture as displayed. The order a8, h8, h1,
     * a1 gives the orientation too. If they run anticlockwise or begin at the picture's top left, as they do when
     * simply clicked, the orientation is read from the picture.
     *
     * @throws IllegalArgumentException unless they are the four corners of a convex quadrilateral
     */
    public ReadOptions withCorners(List<Point> corners) {
        if (BoardCorners.inAnyOrder(corners, BoardKind.DIAGRAM).squareSize() < 1) {
            throw new IllegalArgumentException("the corners enclose less than a pixel a square; give them in pixels");
        }
        return with(copy -> copy.corners = List.copyOf(corners));
    }

    /** Says which side is at the bottom of the picture. */
    public ReadOptions withOrientation(Side bottom) {
        return with(copy -> copy.bottom = bottom);
    }

    /** Says which side is to move. */
    public ReadOptions withTurn(Side turn) {
        return with(copy -> copy.turn = turn);
    }

    /** Says which castling rights remain. */
    public ReadOptions withCastling(Set<Castling> rights) {
        return with(copy -> copy.castling = Set.copyOf(rights));
    }

    /** Says which square a pawn has just passed over; {@code null} for none. */
    public ReadOptions withEnPassant(@Nullable Square square) {
        return with(copy -> {
            copy.enPassant = square;
            copy.hasEnPassant = true;
        });
    }

    /** Reads photos as showing the chess set that a profile was made from. */
    public ReadOptions withProfile(Profile profile) {
        return with(copy -> copy.profile = profile);
    }

    /** Returns the profile, if one was given. */
    public Optional<Profile> profile() {
        return Optional.ofNullable(given.profile);
    }

    /** Returns the corners, if they were given. */
    public Optional<List<Point>> corners() {
        return Optional.ofNullable(given.corners);
    }

    /** Returns the side at the bottom, if it was given. */
    public Optional<Side> orientation() {
        return Optional.ofNullable(given.bottom);
    }

    /** Returns a position with the given turn, castling and en passant in place of its own. */
    public Position applyTo(Position position) {
        Position result = position;
        if (given.turn != null) {
            result = withTurn(result, given.turn, Basis.GIVEN);
        } else if (given.enPassant != null) {
            result = withTurn(result, given.enPassant.rank() < 4 ? Side.BLACK : Side.WHITE, Basis.GIVEN);
        }
        if (given.castling != null) {
            result = result.withCastling(given.castling, Basis.GIVEN);
        }
        return given.hasEnPassant ? result.withEnPassant(given.enPassant, Basis.GIVEN) : result;
    }

    /** An en passant square that was seen goes with the turn that was seen. */
    static Position withTurn(Position position, Side turn, Basis basis) {
        boolean stale = turn != position.turn() && position.enPassantBasis() != Basis.GIVEN;
        return (stale ? position.withEnPassant(null, Basis.ASSUMED) : position).withTurn(turn, basis);
    }
}
