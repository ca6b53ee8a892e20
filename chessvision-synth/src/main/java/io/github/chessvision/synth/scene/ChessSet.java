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
    private static final int[] WHITE_PLASTIC = {0xF0EDE4, 0xEAE2C8, 0xE8DDB5, 0xE6D6A0, 0xDEDCD2, 0xE2CC84, 0xF2F0EE};
    private static final int[] WHITE_WOOD = {0xE2C48E, 0xD9B070, 0xE8D2A8, 0xCFA05C, 0xC49A62, 0xE6C9A4, 0xB98F55};
    private static final int[] BLACK_PLASTIC = {
        0x161616, 0x1E1E20, 0x101010, 0x26262A, 0x1C1816, 0x303034, 0x0C0C0C, 0x141418
    };
    private static final int[] BLACK_WOOD = {
        0x3A2418, 0x542C1C, 0x2A1C16, 0x62301E, 0x181412, 0x6E4628, 0x4A1C18, 0x42302C, 0x7C4630, 0x241E1C
    };

    private static final double DARKER = 0.16;

    private record Shape(Mesh mesh, double width, double height) {}

    private final Map<PieceType, Shape> shapes = new EnumMap<>(PieceType.class);
    private final Surface white;
    private final Surface black;
    private final long seed;
    private final double untidiness;
    private final double knightHeading;
    private final double knightSpread;

    ChessSet(Props props, RandomGenerator random) {
        Props.Shapes main = props.shapes(random);
        double mixing = random.nextInt(3) == 0 ? 0.5 : 0;
        double girth = random.nextDouble(0.86, 1.2) * (random.nextInt(8) == 0 ? 0.85 : 1);
        double stature = girth * random.nextDouble(0.82, 1.16);
        // In cheap and small sets the pawns are larger, beside the king, than in a tournament set.
        double contrast = random.nextDouble(0.7, 1.15);
        double taper = random.nextDouble(0.3, 1.2);
        for (PieceType type : PieceType.values()) {
            boolean borrowed = random.nextDouble() < (type == PieceType.KNIGHT ? 0.4 : mixing);
            Mesh mesh = (borrowed ? props.shapes(random) : main).of(type);
            double height = 1.2 * Math.pow(Proportions.height(type) / 1.2, contrast) * stature;
            height *= type == PieceType.ROOK && random.nextInt(5) == 0 ? 1.2 : 1;
            double radius =
                    0.3 * Math.pow(Proportions.radius(type) / 0.3, taper) * girth * random.nextDouble(0.93, 1.06);
            shapes.put(
                    type,
                    new Shape(mesh, radius / mesh.footprint(), height * random.nextDouble(0.94, 1.06) / mesh.height));
        }
        boolean wooden = random.nextInt(100) < 42;
        Vec light = Palette.linear(Palette.near(random, wooden ? WHITE_WOOD : WHITE_PLASTIC));
        Vec dark = Palette.linear(Palette.near(random, wooden ? BLACK_WOOD : BLACK_PLASTIC));
        // The sides must stay easy to tell apart.
        dark = dark.times(Math.min(1, DARKER * light.y() / dark.y()));
        boolean swappedTips = random.nextInt(100) < (wooden ? 45 : 8);
        double gloss = 0.015 + 0.075 * Math.pow(random.nextDouble(), 1.5);
        double roughness = 0.1 + 0.45 * Math.pow(random.nextDouble(), 2);
        double grain = wooden ? random.nextDouble(0.03, 0.22) : 0;
        double glow = random.nextDouble(wooden ? 0.35 : 0.7);
        double ornament = wooden && random.nextInt(4) == 0 ? random.nextDouble(0.3, 0.75) : 0;
        white = new Surface(light, swappedTips ? dark : light, gloss, roughness, grain * 0.6, glow, -ornament);
        black = new Surface(
                dark,
                swappedTips ? light : dark,
                gloss,
                roughness,
                grain * 1.6,
                0,
                ornament * random.nextDouble(-1, 2));
        seed = random.nextLong();
        untidiness = random.nextDouble(0.03, 0.135);
        knightHeading = random.nextInt(-1, 2) * Math.PI / 2;
        knightSpread = random.nextBoolean() ? 0.4 : 3;
    }

    /** Returns a piece as it stands on a square: the same way each time. */
    Solid on(Square square, Piece piece) {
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
        Surface material = isWhite ? white : black;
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
