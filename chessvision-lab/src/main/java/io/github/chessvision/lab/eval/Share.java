package io.github.chessvision.lab.eval;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** So many out of so many. */
public record Share(long count, long total) {
    private static final double Z_95 = 1.959964;

    static <T> Share of(List<T> items, Predicate<T> among, Predicate<T> counted) {
        return new Share(
                items.stream().filter(among.and(counted)).count(),
                items.stream().filter(among).count());
    }

    /** Returns the share, which is not a number when the total is 0. */
    public double value() {
        return (double) count / total;
    }

    /** Returns an end of Wilson's 95% interval: the lower for a {@code side} of -1, the upper for 1. */
    double bound(int side) {
        double spread = Z_95 * Math.sqrt(count * (1 - value()) + Z_95 * Z_95 / 4);
        return (count + Z_95 * Z_95 / 2 + side * spread) / (total + Z_95 * Z_95);
    }

    /** Returns a share as a percentage, or a dash if it is not a number. */
    public static String percent(double share) {
        return Double.isNaN(share) ? "-" : String.format(Locale.ROOT, "%.2f%%", 100 * share);
    }

    @Override
    public String toString() {
        return total == 0 ? "-" : count + "/" + total;
    }
}
