package io.github.chessvision.book.internal.page;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/** Rewrites the tables of opening manuals, whose move numbers head the columns and whose lines run across. */
final class MoveGrids {
    private static final Pattern CELL = Pattern.compile("\\.\\.\\.|\\S{0,4}[a-h][1-8]\\S*|[O0]-[O0]\\S*");
    private static final int FEWEST_COLUMNS = 3;

    private MoveGrids() {}

    /** Returns rows in which each table's first line is written as a game is, and the others as its side lines. */
    static List<List<Block>> unfolded(List<List<Block>> rows) {
        List<List<Block>> unfolded = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            List<String> numbers = rows.get(i).size() < FEWEST_COLUMNS ? List.of() : words(rows.get(i));
            int header = i;
            while (counts(numbers) && i + 2 < rows.size()) {
                List<String> white = cells(rows.get(i + 1));
                List<String> black = cells(rows.get(i + 2));
                if (black.isEmpty() || white.size() < black.size() || white.size() > numbers.size()) {
                    break;
                }
                StringBuilder line = new StringBuilder();
                for (int move = 0; move < white.size(); move++) {
                    line.append(numbers.get(move))
                            .append(' ')
                            .append(white.get(move))
                            .append(' ');
                    line.append(move < black.size() ? black.get(move) + " " : "");
                }
                String text = i == header ? line.toString().strip() : "(" + line + ")";
                unfolded.add(List.of(
                        new TextLine(text, new BitSet(), rows.get(i + 1).get(0).area(), 0, 0)));
                i += 2;
            }
            if (i == header) {
                unfolded.add(rows.get(i));
            }
        }
        return unfolded;
    }

    private static List<String> words(List<Block> row) {
        List<String> words = new ArrayList<>();
        for (Block block : row) {
            if (block instanceof TextLine line) {
                words.addAll(List.of(line.text().replace(". . .", "...").split(" ", -1)));
            }
        }
        return words;
    }

    private static boolean counts(List<String> words) {
        for (int i = 0; i < words.size(); i++) {
            if (!words.get(i).matches("\\d{1,2}")
                    || Integer.parseInt(words.get(i)) != Integer.parseInt(words.get(0)) + i) {
                return false;
            }
        }
        return !words.isEmpty();
    }

    /** The moves of a row, without the number that names it; none if it holds anything else. */
    private static List<String> cells(List<Block> row) {
        List<String> words = words(row);
        List<String> cells =
                !words.isEmpty() && words.get(0).matches("\\d{1,2}") ? words.subList(1, words.size()) : words;
        int count = (int) cells.stream().takeWhile(CELL.asMatchPredicate()).count();
        // An evaluation may end the row.
        return count >= cells.size() - 1 ? cells.subList(0, count) : List.of();
    }
}
