package io.github.chessvision.core.detect;

import java.util.Arrays;

/** Minimum-cost matching, by the Hungarian method with shortest augmenting paths. */
final class Assignment {
    private Assignment() {}

    /** Returns for each column the row that it is given, or -1. There are no more rows than columns. */
    static int[] cheapest(double[][] costs, int columns) {
        double[] rowPrice = new double[costs.length];
        double[] columnPrice = new double[columns + 1];
        // The extra last column is where each new row's path starts.
        int[] owner = new int[columns + 1];
        Arrays.fill(owner, -1);
        for (int row = 0; row < costs.length; row++) {
            double[] slack = new double[columns + 1];
            Arrays.fill(slack, Double.POSITIVE_INFINITY);
            int[] previous = new int[columns];
            boolean[] reached = new boolean[columns + 1];
            owner[columns] = row;
            int at = columns;
            while (owner[at] >= 0) {
                reached[at] = true;
                int next = columns;
                for (int column = 0; column < columns; column++) {
                    double cost = costs[owner[at]][column] - rowPrice[owner[at]] - columnPrice[column];
                    if (!reached[column] && cost < slack[column]) {
                        slack[column] = cost;
                        previous[column] = at;
                    }
                    next = !reached[column] && slack[column] < slack[next] ? column : next;
                }
                double step = slack[next];
                for (int column = 0; column <= columns; column++) {
                    if (reached[column]) {
                        rowPrice[owner[column]] += step;
                        columnPrice[column] -= step;
                    } else {
                        slack[column] -= step;
                    }
                }
                at = next;
            }
            for (; at != columns; at = previous[at]) {
                owner[at] = owner[previous[at]];
            }
        }
        return Arrays.copyOf(owner, columns);
    }
}
