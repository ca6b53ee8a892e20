package io.github.chessvision.lab.data;

import io.github.chessvision.core.chess.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Gives a photo's squares and pieces other colours. Each colour moves with those of the four that it resembles, so no
 * outline is needed, and where pieces and squares look alike they change together.
 */
final class Recolouring {
    private static final int[] LIGHT_SQUARES = {0xF0F0EC, 0xE8E0C0, 0xE0C898, 0xD4B484, 0xD0D0D4};
    private static final int[] DARK_SQUARES = {0x2C6848, 0x282828, 0x583C2C, 0x8C603C, 0x38588C, 0x883030, 0x78706C};
    private static final int[] WHITE_PIECES = {0xE8E8E0, 0xE0D4AC, 0xDCC480, 0xD0A868};
    private static final int[] BLACK_PIECES = {0x1C1C1C, 0x30241C, 0x48281C, 0x282830};
    private static final int BINS = 24;
    /** Added before colours are multiplied, so that black can change too. */
    private static final int LIFT = 24;

    private static final class Move {
        final double[] from;
        final double[] gains;

        Move(double[] from, double[] gains) {
            this.from = from;
            this.gains = gains;
        }
    }

    private Recolouring() {}

    static void apply(Photo photo, byte[] rgb, RandomGenerator random) {
        double exposure = Cutting.channel(photo.squareColour(true), 1) / 225.0;
        List<Move> moves = new ArrayList<>();
        moves.add(move(photo.squareColour(true), LIGHT_SQUARES, exposure, random));
        moves.add(move(photo.squareColour(false), DARK_SQUARES, exposure, random));
        photo.pieceColour(Side.WHITE).ifPresent(white -> moves.add(move(white, WHITE_PIECES, 0.9 * exposure, random)));
        photo.pieceColour(Side.BLACK).ifPresent(black -> moves.add(move(black, BLACK_PIECES, exposure, random)));
        int[] table = new int[3 * BINS * BINS * BINS];
        for (int i = 0; i < rgb.length; i += 3) {
            int red = rgb[i] & 255;
            int green = rgb[i + 1] & 255;
            int blue = rgb[i + 2] & 255;
            // Bins run along brightness and two colour differences, so that shades of grey never change hue.
            int at = 3 * ((green * BINS / 256) * BINS * BINS + bin(red - green) * BINS + bin(blue - green));
            if (table[at] == 0) {
                fill(table, at, moves, appearance(red << 16 | green << 8 | blue));
            }
            for (int channel = 0; channel < 3; channel++) {
                int value = ((rgb[i + channel] & 255) + LIFT) * table[at + channel] / 256 - LIFT;
                rgb[i + channel] = (byte) Math.max(0, Math.min(255, value));
            }
        }
    }

    private static int bin(int difference) {
        return Math.max(0, Math.min(BINS - 1, (difference + 3 * BINS) / 6));
    }

    private static Move move(int colour, int[] palette, double exposure, RandomGenerator random) {
        int target = palette[random.nextInt(palette.length)];
        double share = random.nextDouble(0.5, 1);
        double[] gains = new double[3];
        Arrays.setAll(gains, channel -> {
            double gain =
                    (exposure * Cutting.channel(target, channel) + LIFT) / (Cutting.channel(colour, channel) + LIFT);
            return Math.pow(Math.max(0.5, Math.min(2.2, gain)), share);
        });
        return new Move(appearance(colour), gains);
    }

    /** Returns brightness and hue on scales where a unit is about what shading and noise change. */
    private static double[] appearance(int rgb) {
        double green = Cutting.channel(rgb, 1);
        double level = (Cutting.channel(rgb, 0) + green + Cutting.channel(rgb, 2)) / 3 + 2 * LIFT;
        return new double[] {
            2.6 * Math.log(level),
            5.5 * (Cutting.channel(rgb, 0) - green) / level,
            5.5 * (Cutting.channel(rgb, 2) - green) / level
        };
    }

    private static void fill(int[] table, int at, List<Move> moves, double[] appearance) {
        double total = 1e-3;
        double[] sums = {total, total, total};
        for (Move move : moves) {
            double squared = 0;
            for (int axis = 0; axis < 3; axis++) {
                squared += (appearance[axis] - move.from[axis]) * (appearance[axis] - move.from[axis]);
            }
            double weight = 1 / ((0.6 + squared) * (0.6 + squared));
            total += weight;
            for (int channel = 0; channel < 3; channel++) {
                sums[channel] += weight * move.gains[channel];
            }
        }
        for (int channel = 0; channel < 3; channel++) {
            table[at + channel] = (int) (256 * sums[channel] / total);
        }
    }
}
