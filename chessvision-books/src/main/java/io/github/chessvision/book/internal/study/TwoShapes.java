package io.github.chessvision.book.internal.study;

import io.github.chessvision.book.internal.page.Tiles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Parts glyphs into two clusters by k-means, if they are of two shapes. */
final class TwoShapes {
    /** Two shapes lie so many times as far apart as their glyphs do from them. */
    private static final double APART = 2;

    private static final int FEWEST = 3;
    private static final int ROUNDS = 4;

    private TwoShapes() {}

    /** Returns the two clusters, or none. */
    static <T> List<List<T>> of(List<T> glyphs, Function<T, byte[]> tile) {
        if (glyphs.size() < 2 * FEWEST) {
            return List.of();
        }
        float[] one = mean(glyphs, tile);
        float[] all = one;
        // The furthest glyph of all is often a stray.
        List<T> byDistance = glyphs.stream()
                .sorted(Comparator.comparingDouble(glyph -> -distance(tile.apply(glyph), all)))
                .toList();
        float[] other = mean(byDistance.subList(FEWEST - 1, FEWEST), tile);
        List<List<T>> clusters = List.of();
        double spread = 0;
        for (int round = 0; round < ROUNDS; round++) {
            clusters = List.of(new ArrayList<>(), new ArrayList<>());
            spread = 0;
            for (T glyph : glyphs) {
                double first = distance(tile.apply(glyph), one);
                double second = distance(tile.apply(glyph), other);
                clusters.get(first <= second ? 0 : 1).add(glyph);
                spread += Math.min(first, second) / glyphs.size();
            }
            one = mean(clusters.get(0), tile);
            other = mean(clusters.get(1), tile);
        }
        double apart = 1;
        for (int i = 0; i < Tiles.PIXELS; i++) {
            apart -= one[i] * other[i];
        }
        return apart > APART * spread && clusters.stream().allMatch(cluster -> cluster.size() >= FEWEST)
                ? clusters
                : List.of();
    }

    /** The mean, of length 1. */
    private static <T> float[] mean(List<T> glyphs, Function<T, byte[]> tile) {
        float[] mean = new float[Tiles.PIXELS];
        for (T glyph : glyphs) {
            byte[] shape = tile.apply(glyph);
            for (int i = 0; i < mean.length; i++) {
                mean[i] += shape[i];
            }
        }
        double squares = 1;
        for (float level : mean) {
            squares += level * level;
        }
        for (int i = 0; i < mean.length; i++) {
            mean[i] /= (float) Math.sqrt(squares);
        }
        return mean;
    }

    private static double distance(byte[] shape, float[] mean) {
        float product = 0;
        for (int i = 0; i < mean.length; i++) {
            product += shape[i] * mean[i];
        }
        return 1 - product / Tiles.LENGTH;
    }
}
