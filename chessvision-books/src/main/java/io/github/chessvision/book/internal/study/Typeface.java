package io.github.chessvision.book.internal.study;

import io.github.chessvision.book.internal.page.PrintedBoard;
import io.github.chessvision.book.internal.page.Tiles;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.read.Reading;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/**
 * How one chess font of a book draws each piece on each colour of square. The mean of the glyphs read as a piece is its
 * template, and a glyph that is clearly more like another template changes its label; so the glyphs that were read
 * right correct those that were not, even if they are the fewer.
 *
 * <p>A distance is one less a correlation, and a unit is the usual distance of a board's glyphs from their templates.
 * The constants were set on scans in training and validation fonts, with misreadings put in.
 */
public final class Typeface {
    /** A board at a greater distance from a font's templates is in another font. */
    private static final double SAME_FONT = 0.12;

    private static final int MOST_FONTS = 16;

    /** Log odds for each unit by which one template is nearer than another. */
    private static final double SHARPNESS = 2.5;

    /** A glyph so many units from a template is something else, such as a marked square. */
    private static final double FURTHEST = 8;

    /** A clear glyph within so many units of its own template is compared with no other, which saves most of the time. */
    private static final double CLOSE = 0.5;

    /** How many units a glyph counts as being from a label that has no template. */
    private static final double UNMATCHED = 4;

    /** Log odds by which a label must lead to be taken as certain. */
    private static final double SETTLED = 2;

    /** A classifier is never surer than this of a font that it has not seen. */
    private static final double MOST_TRUST = 0.99;

    /** What the classifier counts for until the templates are pure: one of two pieces mixed is near to neither. */
    private static final double SORTING_TRUST = 0.1;

    /** Keeps the unit above what rounding causes in a typeset book, whose glyphs are all but equal. */
    private static final double LEAST_UNIT = 0.01;

    private static final int MOST_ROUNDS = 5;

    /** The log odds by which a shape's squares must speak for another piece, and how many of them are asked. */
    private static final double RENAMING_ODDS = 6;

    private static final int MOST_WITNESSES = 24;

    /** A board that lacks its queen would take any rook for it, so each square must lead the other shape's by this. */
    private static final double RENAMING_LEAD = 1;

    private final List<List<Sort>> boards = new ArrayList<>();
    private final int[][][] sums = new int[2][Placement.LABELS][Tiles.PIXELS];
    private final int[][] counts = new int[2][Placement.LABELS];

    /** One printed glyph. */
    private static final class Sort {
        final Square square;
        final int colour;
        final byte[] shape;
        final Placement placement;
        final int read;
        final double trust;
        final boolean doubtful;

        /** The label whose template it is part of; none until its board has a font. */
        int label = Placement.EMPTY;

        /** The label that the classifier is taken to have meant. */
        int meant;

        int next;
        boolean settled;

        Sort(Reading board, Square square, byte[] shape) {
            this.square = square;
            this.shape = shape;
            colour = square.isLight() ? 0 : 1;
            read = board.placement().label(square.index());
            trust = Math.max(0.5, Math.min(MOST_TRUST, board.confidence(square)));
            doubtful = board.doubtfulSquares().contains(square);
            placement = board.placement();
            meant = read;
            next = read;
        }
    }

    private Typeface() {}

    /** Returns the boards' readings, with the squares that the book's other glyphs settle. */
    public static List<Reading> settle(List<PrintedBoard> printed) {
        // Where the classifier knows the font, there is nothing to learn.
        if (printed.stream().allMatch(board -> board.reading().confident())) {
            return printed.stream().map(PrintedBoard::reading).toList();
        }
        List<List<Sort>> boards = new ArrayList<>();
        for (PrintedBoard board : printed) {
            List<Sort> sorts = new ArrayList<>();
            board.tiles().shapes().forEach((square, shape) -> sorts.add(new Sort(board.reading(), square, shape)));
            boards.add(sorts);
        }
        for (Typeface font : fonts(boards)) {
            font.findMissingPieces();
            int round = 1;
            while (font.relabel(SORTING_TRUST, 0) && round < MOST_ROUNDS) {
                round++;
            }
            font.relabel(1, SETTLED);
            font.spareClearGlyphs();
        }
        List<Reading> readings = new ArrayList<>();
        for (int i = 0; i < printed.size(); i++) {
            Reading board = printed.get(i).reading();
            for (Sort sort : boards.get(i)) {
                if (sort.settled && (sort.next != sort.read || sort.doubtful)) {
                    board = board.with(sort.square, Piece.ofLabel(sort.next));
                }
            }
            readings.add(board);
        }
        return readings;
    }

    /** Sorts boards by font, beginning with the fullest, which give the most templates. */
    private static List<Typeface> fonts(List<List<Sort>> boards) {
        List<Typeface> fonts = new ArrayList<>();
        for (List<Sort> board : boards.stream()
                .sorted(Comparator.comparingInt(sorts -> -sorts.size()))
                .toList()) {
            Typeface font = fonts.stream()
                    .filter(known -> known.distance(board) < SAME_FONT)
                    .findFirst()
                    .orElseGet(Typeface::new);
            if (font.boards.isEmpty() && fonts.size() < MOST_FONTS) {
                fonts.add(font);
            }
            font.boards.add(board);
            board.forEach(font::move);
        }
        return fonts;
    }

    /** Takes each kind of piece once, since pawns are many, and alike in most fonts. */
    private double distance(List<Sort> board) {
        Set<Integer> kinds = new HashSet<>();
        return median(
                board.stream().filter(sort -> kinds.add(sort.read)).mapToDouble(sort -> distance(sort, sort.read)));
    }

    /** Moves a glyph to the template of its next label. */
    private void move(Sort sort) {
        count(sort, -1);
        sort.label = sort.next;
        count(sort, 1);
    }

    private void count(Sort sort, int sign) {
        if (sort.label != Placement.EMPTY) {
            for (int i = 0; i < Tiles.PIXELS; i++) {
                sums[sort.colour][sort.label][i] += sign * sort.shape[i];
            }
            counts[sort.colour][sort.label] += sign;
        }
    }

    /**
     * A piece that is misread every time has no template, but makes a second shape among the glyphs of another piece.
     * Where that shape stands, on c1 or on b1, tells which piece it is.
     */
    private void findMissingPieces() {
        boards.stream()
                .flatMap(List::stream)
                .filter(sort -> sort.read != Placement.EMPTY)
                .collect(Collectors.groupingBy(sort -> 2 * sort.read + sort.colour))
                .values()
                .stream()
                .map(glyphs -> TwoShapes.of(glyphs, sort -> sort.shape))
                .filter(shapes -> !shapes.isEmpty())
                .forEach(this::rename);
    }

    private void rename(List<List<Sort>> shapes) {
        Sort first = shapes.get(0).get(0);
        List<Sort> misread = List.of();
        int meant = first.read;
        double best = RENAMING_ODDS;
        for (Piece piece : Piece.ALL) {
            for (int index = 0;
                    index < 2 && piece.side() == Piece.ofLabel(first.read).side();
                    index++) {
                List<Sort> shape = shapes.get(index);
                double odds = 2 * counts[first.colour][piece.label()] < shape.size() ? odds(shape, piece) : 0;
                double sum = odds * Math.min(shape.size(), MOST_WITNESSES);
                if (sum > best && odds > odds(shapes.get(1 - index), piece) + RENAMING_LEAD) {
                    best = sum;
                    misread = shape;
                    meant = piece.label();
                }
            }
        }
        for (Sort sort : misread) {
            sort.meant = meant;
            sort.next = meant;
            move(sort);
        }
    }

    private static double odds(List<Sort> shape, Piece piece) {
        return shape.stream()
                .limit(MOST_WITNESSES)
                .mapToDouble(sort -> PieceOdds.of(sort.placement, sort.square, piece.label()))
                .average()
                .orElseThrow();
    }

    /** Judges every glyph by the templates as they are, then updates them; returns whether a label changed. */
    private boolean relabel(double trust, double lead) {
        double[] units = boards.stream()
                .mapToDouble(sorts -> median(sorts.stream().mapToDouble(sort -> distance(sort, sort.label))))
                .toArray();
        double usual = Math.max(LEAST_UNIT, median(DoubleStream.of(units)));
        for (int board = 0; board < units.length; board++) {
            for (Sort sort : units[board] < SAME_FONT ? boards.get(board) : List.<Sort>of()) {
                judge(sort, Math.max(usual, units[board]), trust, lead);
            }
        }
        List<Sort> changed = boards.stream()
                .flatMap(List::stream)
                .filter(sort -> sort.next != sort.label)
                .toList();
        changed.forEach(this::move);
        return !changed.isEmpty();
    }

    /** A classifier that confuses two pieces of a font shows doubt at some of them; other changes are not believed. */
    private void spareClearGlyphs() {
        boolean[][] confused = new boolean[Placement.LABELS][Placement.LABELS];
        List<Sort> all = boards.stream().flatMap(List::stream).toList();
        all.forEach(sort -> confused[sort.read][sort.next] |= sort.doubtful || sort.next == sort.meant);
        all.forEach(sort -> sort.settled &= confused[sort.read][sort.next]);
    }

    private void judge(Sort sort, double unit, double trust, double lead) {
        double nearest = distance(sort, sort.meant) / unit;
        if (!sort.doubtful && nearest < CLOSE && sort.meant == sort.read) {
            sort.next = sort.read;
            return;
        }
        double best = trust * Math.log(sort.trust / (1 - sort.trust))
                - SHARPNESS * (Double.isFinite(nearest) ? nearest : UNMATCHED);
        double second = Double.NEGATIVE_INFINITY;
        int likeliest = sort.meant;
        for (int label = 1; label < Placement.LABELS; label++) {
            double distance = label == sort.meant ? Double.POSITIVE_INFINITY : distance(sort, label) / unit;
            double score = -SHARPNESS * distance;
            second = Math.max(second, Math.min(best, score));
            if (score > best) {
                best = score;
                nearest = distance;
                likeliest = label;
            }
        }
        sort.settled = nearest < FURTHEST && best - second > lead;
        sort.next = sort.settled ? likeliest : sort.meant;
    }

    /** The distance from a template without the glyph itself; infinite if there is no other glyph in it. */
    private double distance(Sort sort, int label) {
        int own = label == sort.label ? 1 : 0;
        if (counts[sort.colour][label] <= own) {
            return Double.POSITIVE_INFINITY;
        }
        int[] sum = sums[sort.colour][label];
        float product = 0;
        float squares = 1;
        for (int i = 0; i < Tiles.PIXELS; i++) {
            float template = sum[i] - own * sort.shape[i];
            product += template * sort.shape[i];
            squares += template * template;
        }
        return 1 - product / Math.sqrt(squares) / Tiles.LENGTH;
    }

    private static double median(DoubleStream values) {
        double[] known = values.filter(Double::isFinite).sorted().toArray();
        return known.length == 0 ? Double.POSITIVE_INFINITY : known[known.length / 2];
    }
}
