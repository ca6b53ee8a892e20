package io.github.chessvision.lab.data;

import io.github.chessvision.core.chess.Placement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds pictures whose positions are within a move or two of each other, however turned or mirrored. */
public final class NearDuplicates {
    /** Two moves change four squares. Sparse boards get less, or all single pieces would be alike. */
    private static final int MOST_DIFFERENCES = 4;

    private static final int PIECES_PER_DIFFERENCE = 3;

    private record View(Placement placement, long occupied) {
        static View of(Placement placement) {
            long occupied = 0;
            for (int square = 0; square < 64; square++) {
                occupied |= placement.label(square) == Placement.EMPTY ? 0 : 1L << square;
            }
            return new View(placement, occupied);
        }
    }

    private NearDuplicates() {}

    /** Returns the indices of each sample's near duplicates. Empty boards and unknown positions have none. */
    public static List<List<Integer>> among(List<Sample> samples) {
        List<List<Integer>> neighbours = new ArrayList<>();
        long[] occupied = new long[samples.size()];
        Placement[] placements = new Placement[samples.size()];
        for (int i = 0; i < samples.size(); i++) {
            neighbours.add(new ArrayList<>());
            placements[i] = samples.get(i).placement().orElse(Placement.NONE);
            View[] views = views(placements[i]);
            occupied[i] = views[0].occupied();
            int allowed = Math.min(MOST_DIFFERENCES, Long.bitCount(occupied[i]) / PIECES_PER_DIFFERENCE);
            for (int j = 0; j < i && occupied[i] != 0; j++) {
                for (View view : views) {
                    if (Long.bitCount(view.occupied() ^ occupied[j]) <= allowed
                            && view.placement().differences(placements[j]) <= allowed) {
                        neighbours.get(i).add(j);
                        neighbours.get(j).add(i);
                        break;
                    }
                }
            }
        }
        return neighbours;
    }

    private static View[] views(Placement placement) {
        Placement mirrored = Placement.ofLabels(square -> placement.label(square ^ 7));
        View[] views = new View[8];
        Arrays.setAll(views, i -> View.of((i < 4 ? placement : mirrored).turned(i)));
        return views;
    }
}
