package io.github.chessvision.synth.scene;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.internal.geometry.Proportions;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** A random set of pieces, and the habits of the people who put them down. */
final class ChessSet {
    /** The share of sets in which some pieces have another kind's shape, and are known by their height alone. */
    private static final double LOOKALIKE_SHARE = 0.05;

    /** The greatest radius at which neighbours still fit, in squares. */
    private static final double WIDEST = 0.46;

    private record Shape(Mesh mesh, double width, double height) {}

    private final Map<PieceType, Shape> shapes = new EnumMap<>(PieceType.class);
    private final Finish finish;

    private final double untidiness;
    private final double knightHeading;
    private final double knightSpread;

    ChessSet(Props props, RandomGenerator random) {
        Props.Shapes main = props.shapes(random);
        double mixing = random.nextInt(4) == 0 ? 0.5 : 0;
        boolean lookalikes = random.nextDouble() < LOOKALIKE_SHARE;
        double girth = random.nextDouble(0.86, 1.25) * (random.nextInt(8) == 0 ? 0.82 : 1);
        double stature = girth * random.nextDouble(0.8, 1.16) * (random.nextInt(8) == 0 ? 0.8 : 1);
        stature = Math.min(stature, 1.32);
        // Folding boards are often too small for their pieces.
        girth *= random.nextInt(5) == 0 ? random.nextDouble(1.1, 1.35) : 1;
        // In cheap and small sets the pawns are larger, beside the king, than in a tournament set.
        double contrast = random.nextDouble(0.6, 1.15);
        double taper = random.nextDouble(0.1, 1.2);
        for (PieceType type : PieceType.values()) {
            boolean lookalike = lookalikes && random.nextBoolean();
            boolean borrowed = lookalike || random.nextDouble() < (type == PieceType.KNIGHT ? 0.4 : mixing);
            Mesh mesh = (borrowed ? props.shapes(random) : main).of(lookalike ? likeKind(type, random) : type);
            double height = 1.2 * Math.pow(Proportions.height(type) / 1.2, contrast) * stature * leeway(type, random);
            double radius =
                    0.3 * Math.pow(Proportions.radius(type) / 0.3, taper) * girth * random.nextDouble(0.93, 1.06);
            shapes.put(type, new Shape(mesh, Math.min(radius, WIDEST) / mesh.footprint(), height / mesh.height));
        }
        finish = Finish.random(main.school(), random);

        untidiness = random.nextDouble(0.03, 0.15);
        knightHeading = random.nextInt(-1, 2) * Math.PI / 2;
        knightSpread = random.nextBoolean() ? 0.4 : 3;
    }

    /** Returns by how much a kind's height may differ from what the rest of its set leads one to expect. */
    private static double leeway(PieceType type, RandomGenerator random) {
        return switch (type) {
            case PAWN -> random.nextDouble(0.9, 1.06);
            case KNIGHT -> random.nextDouble(0.92, 1.14);
            case ROOK -> random.nextDouble(0.92, random.nextInt(4) == 0 ? 1.28 : 1.08);
            case BISHOP -> random.nextDouble(0.92, 1.08);
            case QUEEN -> random.nextDouble(0.95, 1.05);
            case KING -> random.nextDouble(0.98, 1.06);
        };
    }

    private static PieceType likeKind(PieceType type, RandomGenerator random) {
        return switch (type) {
            case KING -> PieceType.QUEEN;
            case QUEEN -> random.nextBoolean() ? PieceType.KING : PieceType.BISHOP;
            case BISHOP -> random.nextBoolean() ? PieceType.QUEEN : PieceType.PAWN;
            case PAWN -> PieceType.BISHOP;
            case ROOK, KNIGHT -> type;
        };
    }

    /** Returns a piece as it stands on a square: the same way each time for one seed. */
    Solid on(Square square, Piece piece, long seed) {
        RandomGenerator random = new SplittableRandom(seed + 16L * square.index() + piece.label());
        double room = 0.58 - Proportions.radius(piece.type());
        double x = Math.max(-room, Math.min(room, random.nextGaussian() * untidiness));
        double z = Math.max(-room, Math.min(room, random.nextGaussian() * untidiness));
        return at(new Vec(square.file() + 0.5 + x, 0, 7.5 - square.rank() + z), piece, random);
    }

    Solid at(Vec foot, Piece piece, RandomGenerator random) {
        Shape shape = shape(piece);
        boolean isWhite = piece.side() == Side.WHITE;
        double heading = piece.type() == PieceType.KNIGHT
                ? (isWhite ? Math.PI : 0) + knightHeading + knightSpread * random.nextGaussian()
                : random.nextDouble(2 * Math.PI);
        Surface material = isWhite ? finish.white() : finish.black();
        return new Solid(
                shape.mesh(),
                Transform.upright(foot, heading, shape.width(), shape.height()),
                material.shaded(1 + (0.04 + material.grain()) * random.nextDouble(-1, 0.7)),
                false);
    }

    double height(Piece piece) {
        return shape(piece).height() * shape(piece).mesh().height;
    }

    private Shape shape(Piece piece) {
        return Objects.requireNonNull(shapes.get(piece.type()));
    }
}
