package io.github.chessvision.lab.data;

import io.github.chessvision.core.chess.Placement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Splits a set, the same way each time, so that no position leaks from training into validation. */
public final class HeldBack {
    private static final double SHARE = 0.12;
    /** Pictures with no position to compare stay together in runs of this many, as neighbours look alike. */
    private static final int RUN = 3;

    private static final int SPARSE = 12;

    private final List<Sample> samples;
    private final List<List<Integer>> neighbours;
    private final BitSet held = new BitSet();

    /** Takes pictures to be of one game when a chain of near duplicates links them. */
    public HeldBack(List<Sample> samples) {
        this(samples, false);
    }

    /** Takes the pictures in each folder to be one game, and holds back whole games only. */
    public static HeldBack byFolder(List<Sample> samples) {
        return new HeldBack(samples, true);
    }

    private HeldBack(List<Sample> samples, boolean byFolder) {
        this.samples = samples;
        neighbours = NearDuplicates.among(samples);
        if (byFolder) {
            holdBackFolders();
        } else {
            holdBackChains();
        }
    }

    private void holdBackFolders() {
        List<List<Integer>> games = new ArrayList<>(IntStream.range(0, samples.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        i -> samples.get(i).name().replaceFirst("[^/]*$", ""), TreeMap::new, Collectors.toList()))
                .values());
        if (games.size() < 2) {
            throw new IllegalArgumentException("the pictures are all in one folder, so they cannot be split by folder");
        }
        Collections.shuffle(games, new Random(0));
        for (int game = 1; game < games.size() && held.cardinality() < SHARE * samples.size(); game++) {
            games.get(game).forEach(held::set);
        }
    }

    private void holdBackChains() {
        List<List<Integer>> games = games();
        Collections.shuffle(games, new Random(0));
        // Sparse boards are easy and seldom linked, so they get a quota of their own, which keeps the split typical.
        Map<Boolean, List<List<Integer>>> bySparseness =
                games.stream().collect(Collectors.partitioningBy(game -> pieces(game.get(0)) < SPARSE));
        bySparseness.values().forEach(this::holdBack);
    }

    private void holdBack(List<List<Integer>> games) {
        long left = Math.round(SHARE * games.stream().mapToInt(List::size).sum());
        List<Integer> longest = List.of();
        for (List<Integer> game : games) {
            if (game.size() <= left) {
                game.forEach(held::set);
                left -= game.size();
            } else if (game.size() > longest.size()) {
                longest = game;
            }
        }
        // What whole games cannot supply comes from one end of a long one.
        int wanted = (int) Math.min(left, longest.size() / 4);
        longest.subList(longest.size() - wanted, longest.size()).forEach(held::set);
    }

    private int pieces(int index) {
        return samples.get(index).placement().orElse(Placement.NONE).differences(Placement.NONE);
    }

    /** Groups pictures that are linked by a chain of near duplicates, each group in the order of that chain. */
    private List<List<Integer>> games() {
        List<List<Integer>> games = new ArrayList<>();
        BitSet seen = new BitSet();
        for (int first = 0; first < samples.size(); first = seen.nextClearBit(first)) {
            List<Integer> game = new ArrayList<>();
            Deque<Integer> open = new ArrayDeque<>(List.of(first));
            for (int i = first; i < Math.min(samples.size(), first + RUN) && pieces(i) == 0; i++) {
                open.add(i);
            }
            while (!open.isEmpty()) {
                int next = open.pop();
                if (!seen.get(next)) {
                    seen.set(next);
                    game.add(next);
                    open.addAll(neighbours.get(next));
                }
            }
            games.add(game);
        }
        return games;
    }

    /** Returns the held-back part, or the training part; near duplicates of the first are in neither. */
    public List<Sample> part(boolean heldBack) {
        return IntStream.range(0, samples.size())
                .filter(i -> heldBack
                        ? held.get(i)
                        : !held.get(i) && neighbours.get(i).stream().noneMatch(held::get))
                .mapToObj(samples::get)
                .toList();
    }
}
