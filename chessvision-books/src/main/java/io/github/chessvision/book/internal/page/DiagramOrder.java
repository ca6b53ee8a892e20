package io.github.chessvision.book.internal.page;

import io.github.chessvision.book.internal.page.LaidOutPage.Placed;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Lets the printed numbers of a page's diagrams overrule the order of its columns. */
final class DiagramOrder {
    private DiagramOrder() {}

    static List<Placed> of(List<Placed> diagrams) {
        List<Placed> inText =
                diagrams.stream().sorted(Comparator.comparingInt(Placed::at)).toList();
        return completed(inText).or(() -> completed(downwards(inText))).orElseGet(() -> byNumber(inText));
    }

    private static List<Placed> downwards(List<Placed> diagrams) {
        return diagrams.stream()
                .sorted(Comparator.comparingLong((Placed diagram) -> diagrams.stream()
                                .filter(other -> other.board().area().right()
                                        < diagram.board().area().centreX())
                                .count())
                        .thenComparingDouble(diagram -> diagram.board().area().top()))
                .toList();
    }

    /** OCR loses many of a grid's numbers. If those that are left count up in this order, they give the others. */
    private static Optional<List<Placed>> completed(List<Placed> grid) {
        int[] firsts = IntStream.range(0, grid.size())
                .filter(index -> grid.get(index)
                        .labels()
                        .number()
                        .filter(number -> number.matches("\\d+"))
                        .isPresent())
                .map(index -> ordinal(grid.get(index)) - index)
                .toArray();
        boolean isGrid = grid.stream()
                .allMatch(one -> grid.stream()
                                .filter(other -> other.board()
                                        .area()
                                        .sharesRowWith(one.board().area()))
                                .count()
                        > 1);
        if (!isGrid
                || firsts.length < 2
                || firsts[0] < 1
                || IntStream.of(firsts).distinct().count() > 1) {
            return Optional.empty();
        }
        return Optional.of(IntStream.range(0, grid.size())
                .mapToObj(index -> {
                    Placed diagram = grid.get(index);
                    return new Placed(
                            diagram.board(),
                            diagram.labels().orNumbered(firsts[0] + index),
                            diagram.at(),
                            diagram.numberAt());
                })
                .toList());
    }

    /** Numbers that leap are left as they stand, since a new chapter may begin again at 1. */
    private static List<Placed> byNumber(List<Placed> diagrams) {
        List<Placed> numbered = new ArrayList<>(diagrams);
        numbered.removeIf(diagram -> diagram.labels().number().isEmpty());
        IntSummaryStatistics range =
                numbered.stream().mapToInt(DiagramOrder::ordinal).summaryStatistics();
        if (numbered.isEmpty()
                || numbered.stream()
                                .map(diagram -> diagram.labels().number())
                                .distinct()
                                .count()
                        < numbered.size()
                || range.getMax() - range.getMin() > diagrams.size()) {
            return diagrams;
        }
        numbered.sort(Comparator.comparingInt(DiagramOrder::ordinal));
        List<Placed> sorted = new ArrayList<>(diagrams);
        sorted.replaceAll(diagram -> diagram.labels().number().isPresent() ? numbered.remove(0) : diagram);
        return sorted;
    }

    /** 3.4 comes after 3.3, and far from 4.1. */
    private static int ordinal(Placed diagram) {
        int ordinal = 0;
        for (String part :
                diagram.labels().number().orElseThrow().replaceAll("\\p{L}", "").split("\\D", -1)) {
            ordinal = 1000 * ordinal + Integer.parseInt(part);
        }
        return ordinal;
    }
}
