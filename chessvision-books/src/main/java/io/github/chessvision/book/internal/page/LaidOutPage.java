package io.github.chessvision.book.internal.page;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * All that is kept of a page.
 *
 * @param number the page, counted from 1
 * @param text its rows in reading order, with {@link #BOARD} on a row of its own for each board
 * @param bold which characters are bold
 * @param diagrams its boards, in reading order
 */
public record LaidOutPage(int number, String text, BitSet bold, List<Placed> diagrams) {
    /** Stands for a board in the text. */
    public static final char BOARD = '\uFFFC';

    /**
     * A board in the text.
     *
     * @param board the board
     * @param labels what its captions say
     * @param at where it stands in the text
     * @param numberAt where its number stands, or -1
     */
    public record Placed(PrintedBoard board, Labels labels, int at, int numberAt) {}

    /** Lays out a page. */
    public static LaidOutPage of(int number, List<PrintedBoard> boards, List<TextLine> lines) {
        List<Surroundings> captions = boards.isEmpty() ? List.of() : Captions.of(boards, lines);
        Map<PrintedBoard, List<Block>> captioned = new HashMap<>();
        Set<TextLine> owned = new HashSet<>();
        List<Block> blocks = new ArrayList<>(lines);
        for (Surroundings board : captions) {
            captioned.put(board.board(), board.blocks());
            board.numbered().ifPresent(row -> owned.addAll(row.lines()));
            board.beside().stream().filter(row -> row.number().isEmpty()).forEach(row -> blocks.removeAll(row.lines()));
        }
        lines.stream()
                .max(Comparator.comparingDouble(line -> line.area().bottom()))
                .filter(last -> isFolio(last, lines) && !owned.contains(last))
                .ifPresent(blocks::remove);
        boolean textless = blocks.isEmpty();
        blocks.addAll(boards);

        StringBuilder text = new StringBuilder();
        BitSet bold = new BitSet();
        Map<Block, Integer> places = new HashMap<>();
        for (List<Block> row : MoveGrids.unfolded(rows(new Columns(captioned, textless).ordered(blocks)))) {
            for (Block block : row) {
                int start = text.length();
                places.put(block, start);
                if (block instanceof TextLine line) {
                    text.append(line.text().replace(BOARD, ' '));
                    line.bold().stream().forEach(index -> bold.set(start + index));
                } else {
                    text.append(BOARD);
                }
                text.append(' ');
            }
            text.setCharAt(text.length() - 1, '\n');
        }
        List<Placed> diagrams = new ArrayList<>();
        for (Surroundings board : captions) {
            diagrams.add(new Placed(
                    board.board(),
                    board.labels(),
                    places.getOrDefault(board.board(), 0),
                    board.numbered().map(row -> places.get(row.lines().get(0))).orElse(-1)));
        }
        return new LaidOutPage(number, text.toString(), bold, DiagramOrder.of(diagrams));
    }

    /** A page's number would pass for that of the next move. */
    private static boolean isFolio(TextLine line, List<TextLine> lines) {
        return line.text().length() <= 4
                && line.text().chars().allMatch(Character::isDigit)
                && lines.stream()
                                .filter(other ->
                                        other.area().bottom() > line.area().top())
                                .count()
                        == 1;
    }

    private static List<List<Block>> rows(List<Block> blocks) {
        List<List<Block>> rows = new ArrayList<>();
        for (int i = 0; i < blocks.size(); i++) {
            boolean goesOn = i > 0
                    && blocks.get(i - 1) instanceof TextLine last
                    && blocks.get(i) instanceof TextLine line
                    && last.area().sharesRowWith(line.area());
            if (!goesOn) {
                rows.add(new ArrayList<>());
            }
            rows.get(rows.size() - 1).add(blocks.get(i));
        }
        return rows;
    }
}
