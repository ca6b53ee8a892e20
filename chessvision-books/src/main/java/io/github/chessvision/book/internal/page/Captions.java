package io.github.chessvision.book.internal.page;

import io.github.chessvision.book.internal.page.CaptionRow.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Finds the text that belongs to each board of a page. */
final class Captions {
    /** How far from its board a caption may begin, in squares or, beside a small board, in lines. */
    private static final double REACH = 2.5;

    /** The gap between the rows of one caption, in ems. */
    private static final double ROW_GAP = 1.6;

    static final int MOST_ROWS = 5;

    private final List<PrintedBoard> boards;
    private final List<TextLine> lines;
    private final List<Surroundings> found = new ArrayList<>();

    private Captions(List<PrintedBoard> boards, List<TextLine> lines) {
        this.boards = boards;
        this.lines = new ArrayList<>(lines);
    }

    /** Returns the surroundings of each board, in the order given. No line belongs to two boards. */
    static List<Surroundings> of(List<PrintedBoard> boards, List<TextLine> lines) {
        Captions page = new Captions(boards, lines);
        boards.forEach(board ->
                page.found.add(new Surroundings(board, new ArrayList<>(), new ArrayList<>(), new ArrayList<>())));
        page.lines.removeIf(
                line -> line.text().length() <= 3 && Phrases.sign(line.text()).isPresent() && page.offerBeside(line));
        for (Surroundings board : page.found) {
            board.above().addAll(page.rows(board.board(), -1));
            board.below().addAll(page.rows(board.board(), 1));
        }
        List<CaptionRow> headings = page.takeHeadings();
        page.shareOut();
        page.dropPageNumber();
        page.dropYears();
        page.lines.forEach(page::offerBeside);
        return page.found.stream().map(board -> board.under(headings)).toList();
    }

    /** The rows above (-1) or below (1) a board, from the nearest on. */
    private List<CaptionRow> rows(PrintedBoard board, int direction) {
        Area area = board.area();
        List<TextLine> column = new ArrayList<>();
        for (TextLine line : lines) {
            double beyond = direction * (line.area().centreY() - area.centreY()) - area.height() / 2;
            if (beyond > 0 && beyond < area.height() + 8 * line.size() && isInColumn(line, board)) {
                column.add(line);
            }
        }
        column.sort(Comparator.comparingDouble(line -> direction * line.area().centreY()));
        List<CaptionRow> rows = new ArrayList<>();
        Area last = area;
        for (int start = 0, end = 0; start < column.size() && rows.size() < MOST_ROWS; start = end) {
            TextLine first = column.get(start);
            do {
                end++;
            } while (end < column.size() && column.get(end).area().sharesRowWith(first.area()));
            double reach = rows.isEmpty() ? REACH * Math.max(board.square(), first.size()) : ROW_GAP * first.size();
            if (-last.sharedHeight(first.area()) > reach || isBehindAnother(first, board)) {
                break;
            }
            rows.add(CaptionRow.of(column.subList(start, end)));
            last = first.area();
        }
        return rows;
    }

    private boolean isInColumn(TextLine line, PrintedBoard board) {
        double shared = line.area().sharedWidth(board.area());
        if (shared <= 0 && (shared < -board.square() || line.area().width() > 4 * board.square())) {
            return false;
        }
        for (PrintedBoard other : boards) {
            if (other.area().sharedWidth(board.area()) <= 0
                    && other.area().sharesRowWith(board.area())
                    && line.area().sharedWidth(other.area()) > Math.min(shared, board.square())) {
                return false;
            }
        }
        return true;
    }

    private boolean isBehindAnother(TextLine line, PrintedBoard board) {
        double y = line.area().centreY();
        return boards.stream()
                .anyMatch(other -> other.area().sharedWidth(board.area()) > board.square()
                        && (other.area().centreY() - y)
                                        * (other.area().centreY() - board.area().centreY())
                                < 0);
    }

    /** Takes out the lines that give the turn or the task of all the boards beneath them. */
    private List<CaptionRow> takeHeadings() {
        List<CaptionRow> headings = new ArrayList<>();
        double usual = lines.stream()
                .mapToDouble(TextLine::size)
                .sorted()
                .skip(Math.max(0, lines.size() - 1) / 2)
                .findFirst()
                .orElse(0);
        for (TextLine line : lines) {
            if (line.text().length() > 70
                    || (Phrases.turn(line.text()).isEmpty()
                            && Phrases.task(line.text()).isEmpty())) {
                continue;
            }
            boolean under = found.stream().anyMatch(board -> holds(board.below(), line));
            boolean over = found.stream().anyMatch(board -> holds(board.above(), line));
            boolean atTop = boards.stream()
                    .allMatch(board -> board.area().top() > line.area().centreY());
            boolean alone = atTop
                    && lines.size() < Columns.MOST_BLOCKS
                    && lines.stream()
                            .noneMatch(other -> other.order() != line.order()
                                    && other.area().sharedWidth(line.area()) > 0
                                    && -other.area().sharedHeight(line.area()) < 0.6 * line.size());
            boolean larger = line.size() > 1.15 * usual;
            boolean wider = boards.stream()
                    .noneMatch(board -> board.area().sharedWidth(line.area())
                            > 0.8 * line.area().width());
            if (Phrases.saysEvery(line.text()) ? atTop || larger : !under && (larger || (alone && (!over || wider)))) {
                headings.add(CaptionRow.of(List.of(line)));
                for (Surroundings board : found) {
                    board.above()
                            .removeIf(row -> row.lines().equals(List.of(line))
                                    && row.number().isEmpty());
                    board.below().removeIf(row -> row.lines().equals(List.of(line)));
                }
            }
        }
        return headings;
    }

    private static boolean holds(List<CaptionRow> rows, TextLine line) {
        return rows.stream().anyMatch(row -> row.lines().contains(line));
    }

    /**
     * Parts the rows that lie between two boards. A caption may be nearer to the next board than to its own, so the
     * rows that only one board can have show on which side the page keeps each kind; gaps decide the rest.
     */
    private void shareOut() {
        Map<Kind, Integer> keptBelow = new EnumMap<>(Kind.class);
        for (Surroundings board : found) {
            for (CaptionRow row : board.below()) {
                if (found.stream()
                        .noneMatch(other -> holds(other.above(), row.lines().get(0)))) {
                    row.kinds().forEach(kind -> keptBelow.merge(kind, 1, Integer::sum));
                }
            }
            for (CaptionRow row : board.above()) {
                if (found.stream()
                        .noneMatch(other -> holds(other.below(), row.lines().get(0)))) {
                    row.kinds().forEach(kind -> keptBelow.merge(kind, -1, Integer::sum));
                }
            }
        }
        for (Surroundings upper : found) {
            for (Surroundings lower : found) {
                if (upper.below().stream()
                        .anyMatch(row -> holds(lower.above(), row.lines().get(0)))) {
                    part(upper, lower, keptBelow);
                }
            }
        }
    }

    private static void part(Surroundings upper, Surroundings lower, Map<Kind, Integer> keptBelow) {
        List<CaptionRow> rows = new ArrayList<>(lower.above());
        rows.removeIf(row -> holds(upper.below(), row.lines().get(0)));
        Collections.reverse(rows);
        rows.addAll(0, upper.below());
        double height = -upper.board().area().sharedHeight(lower.board().area());
        double best = Double.NEGATIVE_INFINITY;
        double parting = 0;
        double agreement = 0;
        for (int split = 0; split <= rows.size(); split++) {
            Area over = split == 0 ? upper.board().area() : rows.get(split - 1).area();
            Area under = split == rows.size()
                    ? lower.board().area()
                    : rows.get(split).area();
            for (Kind kind : split == 0 ? List.<Kind>of() : rows.get(split - 1).kinds()) {
                agreement += Integer.signum(keptBelow.getOrDefault(kind, 0));
            }
            double merit = agreement + (under.top() - over.bottom()) / Math.max(1, height);
            if (merit > best) {
                best = merit;
                parting = (over.bottom() + under.top()) / 2;
            }
        }
        double y = parting;
        upper.below().removeIf(row -> row.area().centreY() > y);
        lower.above().removeIf(row -> row.area().centreY() < y);
    }

    /** A bare number on the page's last row is a board's only if it is close, or the other boards have theirs so. */
    private void dropPageNumber() {
        long numberedBelow = found.stream()
                .filter(board ->
                        board.below().stream().anyMatch(row -> row.number().isPresent()))
                .count();
        for (Surroundings board : numberedBelow == 1 ? found : List.<Surroundings>of()) {
            board.below()
                    .removeIf(row -> row.number()
                                    .filter(number -> !number.marked())
                                    .isPresent()
                            && row.kinds().size() == 1
                            && (boards.size() > 1
                                    || row.area().top() - board.board().area().bottom() > 2 * row.size())
                            && lines.stream()
                                    .noneMatch(line ->
                                            line.area().top() > row.area().bottom()));
        }
    }

    /** A bare number such as 1960 is a year, unless another board has the next. */
    private void dropYears() {
        Set<String> numbers = new HashSet<>();
        found.forEach(
                board -> board.numbered().flatMap(CaptionRow::number).ifPresent(label -> numbers.add(label.number())));
        UnaryOperator<CaptionRow> checked = row -> row.text().matches("(?:1[5-9]|20)\\d\\d")
                        && IntStream.of(-1, 1)
                                .noneMatch(
                                        step -> numbers.contains(Integer.toString(Integer.parseInt(row.text()) + step)))
                ? new CaptionRow(row.lines(), row.text(), row.area(), Optional.empty(), Set.of())
                : row;
        for (Surroundings board : found) {
            board.above().replaceAll(checked);
            board.below().replaceAll(checked);
        }
    }

    /** Gives a sign or a number that stands beside boards to one of them: a sign stands after its board, a number before. */
    private boolean offerBeside(TextLine line) {
        if (line.text().length() > 16
                || found.stream().anyMatch(board -> holds(board.above(), line) || holds(board.below(), line))) {
            return false;
        }
        boolean sign = Phrases.sign(line.text()).isPresent();
        Optional<PrintedNumber> number = PrintedNumber.at(line.text(), 0)
                .filter(label -> label.end() == line.text().length());
        Optional<Surroundings> owner = found.stream()
                .filter(board -> {
                    Area area = board.board().area();
                    double square = board.board().square();
                    double gap = -area.sharedWidth(line.area());
                    boolean atTop = Math.abs(line.area().centreY() - area.top()) < 1.5 * square;
                    return sign
                            ? gap > 0 && gap < 2 * square && area.sharedHeight(line.area()) > -square
                            : number.isPresent()
                                    && atTop
                                    && (number.get().marked()
                                            ? gap < 4 * square
                                            : gap < 1.5 * square && line.area().left() < area.left());
                })
                .min(Comparator.comparingDouble(board -> -board.board().area().sharedWidth(line.area())
                        * (sign == line.area().left() > board.board().area().left() ? 1 : 2)));
        owner.ifPresent(board -> board.beside().add(CaptionRow.of(List.of(line))));
        return owner.isPresent();
    }
}
