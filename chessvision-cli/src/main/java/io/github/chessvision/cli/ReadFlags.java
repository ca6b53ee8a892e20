package io.github.chessvision.cli;

import io.github.chessvision.core.calibrate.Profile;
import io.github.chessvision.core.chess.Castling;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.read.ReadOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that reads pictures. */
public final class ReadFlags {
    @Option(
            names = "--corners",
            paramLabel = "X,Y,...",
            description = "The outer corners at a8, h8, h1, a1, in pixels. Given from the picture's top left, or"
                    + " anticlockwise, they leave the orientation to be read.")
    @Nullable
    public String corners;

    @Option(names = "--orientation", paramLabel = "auto|white|black", description = "The side at the bottom.")
    public String orientation = "auto";

    @Option(names = "--turn", paramLabel = "auto|white|black", description = "The side to move.")
    public String turn = "auto";

    @Option(names = "--castling", paramLabel = "KQkq|-", description = "The castling rights.")
    @Nullable
    public String castling;

    @Option(names = "--en-passant", paramLabel = "SQUARE|-", description = "The square that a pawn just passed over.")
    @Nullable
    public String enPassant;

    @Option(names = "--profile", paramLabel = "FILE", description = "A physical set that 'calibrate' has learnt.")
    @Nullable
    Path profile;

    /** Throws {@link IllegalArgumentException} with the cause if a value is wrong. */
    public ReadOptions options() {
        ReadOptions options =
                profile == null ? ReadOptions.DEFAULT : ReadOptions.DEFAULT.withProfile(Profile.load(profile));
        if (corners != null) {
            options = options.withCorners(points(corners));
        }
        if (!orientation.equalsIgnoreCase("auto")) {
            options = options.withOrientation(side(orientation));
        }
        if (!turn.equalsIgnoreCase("auto")) {
            options = options.withTurn(side(turn));
        }
        if (castling != null) {
            options = options.withCastling(Castling.parse(castling));
        }
        if (enPassant != null) {
            options = options.withEnPassant(enPassant.equals("-") ? null : Square.parse(enPassant));
        }
        return options;
    }

    /** Returns what a command with these options reads, so that it never writes there. */
    List<Path> inputs(@Nullable Path main) {
        return Stream.of(main, profile).filter(Objects::nonNull).toList();
    }

    private static Side side(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "w", "white" -> Side.WHITE;
            case "b", "black" -> Side.BLACK;
            default -> throw new IllegalArgumentException("'" + word + "' is not auto, white or black");
        };
    }

    /** Reads four corners from eight numbers, parted by commas, spaces or semicolons, with or without brackets. */
    static List<Point> points(String text) {
        String[] numbers = text.replaceAll("[\\s,;()\\[\\]]+", " ").strip().split(" ", -1);
        if (numbers.length != 8 || !List.of(numbers).stream().allMatch(n -> n.matches("-?\\d{1,6}(\\.\\d+)?"))) {
            throw new IllegalArgumentException("corners are eight numbers, x,y,x,y,x,y,x,y; not '" + text + "'");
        }
        List<Point> points = new ArrayList<>();
        for (int i = 0; i < 8; i += 2) {
            points.add(new Point(Double.parseDouble(numbers[i]), Double.parseDouble(numbers[i + 1])));
        }
        return points;
    }
}
