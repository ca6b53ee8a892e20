package io.github.chessvision.book.internal.page;

import io.github.chessvision.book.internal.page.CaptionRow.Kind;
import io.github.chessvision.core.chess.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A board with the rows that are its own, each list from the nearest on, and the headings over it. */
record Surroundings(
        PrintedBoard board,
        List<CaptionRow> above,
        List<CaptionRow> below,
        List<CaptionRow> beside,
        List<CaptionRow> headings) {
    Surroundings(PrintedBoard board, List<CaptionRow> above, List<CaptionRow> below, List<CaptionRow> beside) {
        this(board, above, below, beside, List.of());
    }

    Surroundings under(List<CaptionRow> all) {
        List<CaptionRow> over = all.stream()
                .filter(row -> row.area().centreY() < board.area().top())
                .sorted(Comparator.comparingDouble(row -> -row.area().top()))
                .toList();
        return new Surroundings(board, above, below, beside, over);
    }

    /** The board and the lines above and below it, in reading order. */
    List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        downwards(above).forEach(row -> blocks.addAll(row.lines()));
        blocks.add(board);
        below.forEach(row -> blocks.addAll(row.lines()));
        return blocks;
    }

    private static List<CaptionRow> downwards(List<CaptionRow> above) {
        List<CaptionRow> rows = new ArrayList<>(above);
        Collections.reverse(rows);
        return rows;
    }

    private Stream<CaptionRow> rows() {
        return Stream.of(above, below, beside).flatMap(List::stream);
    }

    /** The row with the board's number: one that is marked as a number, else the nearest. */
    Optional<CaptionRow> numbered() {
        return rows().filter(row -> row.number().isPresent())
                .filter(row -> beside.contains(row) || standsApart(row, above) || standsApart(row, below))
                .min(Comparator.comparing(
                                (CaptionRow row) -> !row.number().orElseThrow().marked())
                        .thenComparing(row -> -row.area().sharedHeight(board.area())));
    }

    /** Whether no running text lies between a row and the board: in a paragraph, a row may well begin with a number. */
    private boolean standsApart(CaptionRow row, List<CaptionRow> side) {
        int index = side.indexOf(row);
        return index >= 0 && side.subList(0, index).stream().noneMatch(nearer -> isRunning(nearer, side));
    }

    /** Running text fills its rows and goes on; a caption is short, or ends within a few rows. */
    private boolean isRunning(CaptionRow row, List<CaptionRow> side) {
        boolean full = row.area().width() > board.area().width() + board.square();
        return Set.of(Kind.MOVE).containsAll(row.kinds())
                && (side.size() == Captions.MOST_ROWS ? full || row.kinds().contains(Kind.MOVE) : isWide(row));
    }

    private boolean isWide(CaptionRow row) {
        return row.area().width() > board.area().width() + 4 * board.square();
    }

    Labels labels() {
        List<String> near = Stream.concat(above.stream(), below.stream())
                .map(CaptionRow::text)
                .toList();
        Optional<Players> players = Players.in(near);
        List<String> paragraphs = List.of(joined(downwards(above)), joined(below));
        Optional<CaptionRow> numbered = numbered();
        List<CaptionRow> caption = new ArrayList<>(downwards(caption(above, numbered.isPresent())));
        caption.addAll(caption(below, numbered.isPresent()));
        String words = caption.stream()
                .map(row -> numbered.equals(Optional.of(row)) ? PrintedNumber.withoutLabel(row.text()) : row.text())
                .filter(text -> text.codePoints().anyMatch(Character::isLetter)
                        || Phrases.task(text).isPresent())
                .collect(Collectors.joining("\n"))
                .replaceAll("(?<=\\p{Ll})-\n(?=\\p{Ll})", "")
                .replace('\n', ' ');
        return new Labels(
                numbered.flatMap(CaptionRow::number).map(PrintedNumber::number),
                words,
                players,
                players.flatMap(Players::event).or(() -> first(caption, Players::event)),
                Phrases.task(words).or(() -> first(headings, Phrases::task)),
                Phrases.turn(joined(caption)),
                agreed(rows().flatMap(row -> row.lines().stream()).flatMap(line -> Phrases.sign(line.text()).stream())),
                first(headings, Phrases::turn).or(() -> Phrases.turn(paragraphs.get(1))),
                paragraphs);
    }

    /** Of the rows on one side, those that are a caption. An exercise's may be a whole paragraph. */
    private List<CaptionRow> caption(List<CaptionRow> side, boolean numbered) {
        boolean brief = numbered
                ? side.size() < Captions.MOST_ROWS && side.stream().noneMatch(this::isWide)
                : side.size() <= 2
                        && side.stream()
                                .allMatch(
                                        row -> row.area().width() < board.area().width() + board.square());
        List<CaptionRow> rows = new ArrayList<>();
        for (CaptionRow row : side) {
            boolean telling = !Set.of(Kind.MOVE).containsAll(row.kinds());
            boolean inProse = side.size() == Captions.MOST_ROWS
                    && row.kinds().stream().noneMatch(Set.of(Kind.NUMBER, Kind.PLAYERS)::contains)
                    && (Character.isLowerCase(row.text().charAt(0)) || isWide(row));
            if (telling ? standsApart(row, side) && !inProse : brief && hasWords(row)) {
                rows.add(row);
            }
        }
        return rows;
    }

    /** A numbered section's title is no caption. */
    private static boolean hasWords(CaptionRow row) {
        return row.text().matches("(?![\\d.]+ \\p{L}).*\\p{L}{4}.*");
    }

    private static String joined(List<CaptionRow> rows) {
        return rows.stream().map(CaptionRow::text).collect(Collectors.joining(" "));
    }

    private static <T> Optional<T> first(List<CaptionRow> rows, Function<String, Optional<T>> reading) {
        return rows.stream().flatMap(row -> reading.apply(row.text()).stream()).findFirst();
    }

    private static Optional<Side> agreed(Stream<Side> sides) {
        List<Side> distinct = sides.distinct().toList();
        return distinct.size() == 1 ? Optional.of(distinct.get(0)) : Optional.empty();
    }
}
