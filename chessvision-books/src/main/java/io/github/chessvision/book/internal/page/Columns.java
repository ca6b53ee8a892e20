package io.github.chessvision.book.internal.page;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * Puts a page's blocks in reading order. A gap that runs down the page parts two columns only if the text runs down
 * each side of it: a table of moves and a grid of diagrams have such gaps too, and are read across.
 */
final class Columns {
    /** Of the pairs of lines on either side of a gutter, at most this share has the right one first in the file. */
    private static final double MOST_INVERSIONS = 0.15;

    /** A side with so many lines of this width in ems is prose, in whatever order the file has them. */
    private static final int PROSE_LINES = 8;

    private static final double PROSE_WIDTH = 12;

    /** How far a line may reach over a gutter, in ems. */
    private static final double OVERHANG = 2;

    private static final int MOST_DEPTH = 5;

    /** A page of more is noise, or a whole chapter, and is read row by row. */
    static final int MOST_BLOCKS = 1500;

    private final Map<PrintedBoard, List<Block>> captioned;
    private final List<List<Block>> abreast;
    private final boolean textless;

    private record Cut(List<Block> left, List<Block> right, int firstStrip, int endStrip, double merit) {}

    /** Takes each board with its captions, in their order. */
    Columns(Map<PrintedBoard, List<Block>> captioned, boolean textless) {
        this.captioned = captioned;
        this.textless = textless;
        abreast = captioned.keySet().stream()
                .filter(board -> isAbreast(board, captioned.keySet()))
                .map(captioned::get)
                .toList();
    }

    List<Block> ordered(List<Block> blocks) {
        List<Block> ordered = new ArrayList<>();
        order(blocks, blocks.size() > MOST_BLOCKS ? MOST_DEPTH : 0, ordered);
        return ordered;
    }

    private void order(List<Block> blocks, int depth, List<Block> ordered) {
        List<List<Block>> strips = split(blocks, Block::area, Area::top, Area::bottom);
        Optional<Cut> best = depth < MOST_DEPTH && blocks.size() > 1 ? bestCut(blocks, strips) : Optional.empty();
        if (best.isEmpty()) {
            across(blocks, ordered);
            return;
        }
        Cut cut = best.get();
        order(flat(strips.subList(0, cut.firstStrip())), depth + 1, ordered);
        order(cut.left(), depth + 1, ordered);
        order(cut.right(), depth + 1, ordered);
        order(flat(strips.subList(cut.endStrip(), strips.size())), depth + 1, ordered);
    }

    private Optional<Cut> bestCut(List<Block> blocks, List<List<Block>> strips) {
        Area all = blocks.stream().map(Block::area).reduce(Area::union).orElseThrow();
        List<Cut> cuts = new ArrayList<>();
        Set<Long> tried = new HashSet<>();
        for (Block block : blocks) {
            double x = block.area().left();
            if (x < all.left() + all.width() / 5 || !tried.add(Math.round(100 * x / all.width()))) {
                continue;
            }
            for (int first = 0, end = 0; end <= strips.size(); end++) {
                if (end == strips.size() || crosses(strips.get(end), x)) {
                    cut(strips, first, end, x).ifPresent(cuts::add);
                    first = end + 1;
                }
            }
        }
        return cuts.stream().max(Comparator.comparingDouble(Cut::merit));
    }

    private static boolean crosses(List<Block> strip, double x) {
        for (Block block : strip) {
            double overhang = block instanceof TextLine line
                    ? OVERHANG * line.size()
                    : block.area().width() / 8;
            if (block.area().left() < x - overhang && block.area().right() > x + overhang) {
                return true;
            }
        }
        return false;
    }

    private Optional<Cut> cut(List<List<Block>> strips, int first, int end, double x) {
        List<Block> left = new ArrayList<>();
        List<Block> right = new ArrayList<>();
        double overhangs = 0;
        for (Block block : flat(strips.subList(first, end))) {
            (block.area().centreX() < x ? left : right).add(block);
            overhangs += block.area().left() < x - 1 && block.area().right() > x ? 0.5 : 0;
        }
        if (!isColumn(left) || !isColumn(right)) {
            return Optional.empty();
        }
        boolean grid = isGrid(only(PrintedBoard.class, left), only(PrintedBoard.class, right));
        double inversions = inversions(only(TextLine.class, left), only(TextLine.class, right));
        // A running head would outvote the few captions of a grid.
        boolean columns = grid
                ? inversions < MOST_INVERSIONS && inversions(captions(left), captions(right)) < MOST_INVERSIONS
                : inversions < MOST_INVERSIONS || textless || (isProse(left) && isProse(right));
        columns &= keepsCaptions(left) && keepsCaptions(right);
        double merit = (left.size() + right.size()) * (1 - inversions / 2) - overhangs;
        return columns ? Optional.of(new Cut(left, right, first, end, merit)) : Optional.empty();
    }

    /** The line nearest to each board. */
    private List<TextLine> captions(List<Block> side) {
        return only(PrintedBoard.class, side).stream()
                .flatMap(board -> only(TextLine.class, unit(board)).stream()
                        .max(Comparator.comparingDouble(line -> line.area().sharedHeight(board.area())))
                        .stream())
                .toList();
    }

    private List<Block> unit(PrintedBoard board) {
        return captioned.getOrDefault(board, List.of(board));
    }

    /** Whether a side has all or none of each board that stands beside another, with its captions. */
    private boolean keepsCaptions(List<Block> side) {
        Set<Block> held = Collections.newSetFromMap(new IdentityHashMap<>());
        held.addAll(side);
        return abreast.stream().allMatch(unit -> unit.stream().noneMatch(held::contains) || held.containsAll(unit));
    }

    private static boolean isAbreast(PrintedBoard board, Collection<PrintedBoard> boards) {
        return boards.stream()
                        .filter(other -> other.area().sharesRowWith(board.area()))
                        .count()
                > 1;
    }

    private boolean isColumn(List<Block> side) {
        int boards = only(PrintedBoard.class, side).size();
        int lines = side.size() - boards;
        return boards > 0 ? textless || lines >= boards : lines >= 3;
    }

    private static double inversions(List<TextLine> left, List<TextLine> right) {
        double inverted = 0;
        for (TextLine one : left) {
            for (TextLine other : right) {
                inverted += other.order() < one.order() ? 1 : 0;
            }
        }
        return left.isEmpty() || right.isEmpty() ? 1 : inverted / left.size() / right.size();
    }

    private static boolean isProse(List<Block> side) {
        return only(TextLine.class, side).stream()
                        .filter(line -> line.area().width() > PROSE_WIDTH * line.size())
                        .count()
                >= PROSE_LINES;
    }

    /** Whether every board of the side that has fewer stands level with one of the other. */
    private static boolean isGrid(List<PrintedBoard> left, List<PrintedBoard> right) {
        List<PrintedBoard> fewer = left.size() < right.size() ? left : right;
        List<PrintedBoard> more = left.size() < right.size() ? right : left;
        return !fewer.isEmpty()
                && fewer.stream().allMatch(one -> more.stream()
                        .anyMatch(other ->
                                Math.abs(one.area().top() - other.area().top()) < one.square()));
    }

    /** Reads row by row. Boards that stand side by side each take their captions along. */
    private void across(List<Block> blocks, List<Block> ordered) {
        List<PrintedBoard> boards = only(PrintedBoard.class, blocks);
        Set<Block> free = new HashSet<>(blocks);
        List<List<Block>> units = new ArrayList<>();
        for (PrintedBoard board : boards) {
            if (isAbreast(board, boards)) {
                units.add(unit(board).stream().filter(free::remove).toList());
            }
        }
        blocks.stream().filter(free::contains).forEach(block -> units.add(List.of(block)));
        for (List<List<Block>> strip : split(units, Columns::core, Area::top, Area::bottom)) {
            for (List<List<Block>> cell : split(strip, Columns::core, Area::left, Area::right)) {
                for (List<List<Block>> row : split(cell, Columns::core, Area::top, Area::bottom)) {
                    row.sort(Comparator.comparingDouble(
                            unit -> core(unit).left() + core(unit).top()));
                    ordered.addAll(flat(row));
                }
            }
        }
    }

    private static Area core(List<Block> unit) {
        return unit.stream()
                .filter(PrintedBoard.class::isInstance)
                .findFirst()
                .orElse(unit.get(0))
                .area();
    }

    /** Parts items wherever a gap runs between them all. */
    private static <T> List<List<T>> split(
            List<T> items, Function<T, Area> area, ToDoubleFunction<Area> start, ToDoubleFunction<Area> end) {
        List<T> sorted = new ArrayList<>(items);
        sorted.sort(Comparator.comparingDouble(item -> start.applyAsDouble(area.apply(item))));
        List<List<T>> parts = new ArrayList<>();
        double reach = Double.NEGATIVE_INFINITY;
        for (T item : sorted) {
            if (parts.isEmpty() || start.applyAsDouble(area.apply(item)) >= reach) {
                parts.add(new ArrayList<>());
            }
            parts.get(parts.size() - 1).add(item);
            reach = Math.max(reach, end.applyAsDouble(area.apply(item)));
        }
        return parts;
    }

    private static List<Block> flat(List<List<Block>> parts) {
        List<Block> all = new ArrayList<>();
        parts.forEach(all::addAll);
        return all;
    }

    private static <T> List<T> only(Class<T> kind, List<Block> blocks) {
        List<T> found = new ArrayList<>();
        for (Block block : blocks) {
            if (kind.isInstance(block)) {
                found.add(kind.cast(block));
            }
        }
        return found;
    }
}
