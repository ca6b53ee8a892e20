package io.github.chessvision.lab.eval;

import io.github.chessvision.core.chess.Square;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** A titled table of text, for a terminal or a page. */
public record Sheet(String title, List<String> header, List<List<String>> rows) {

    /** Returns a share for each square, laid out as a board. */
    public static Sheet bySquare(String title, ToDoubleFunction<Square> share) {
        List<List<String>> rows = new ArrayList<>();
        for (int rank = 7; rank >= 0; rank--) {
            List<String> row = new ArrayList<>(List.of(Integer.toString(rank + 1)));
            for (int file = 0; file < 8; file++) {
                row.add(Share.percent(share.applyAsDouble(Square.of(file, rank))));
            }
            rows.add(row);
        }
        return new Sheet(title, List.of("", "a", "b", "c", "d", "e", "f", "g", "h"), rows);
    }

    /** Returns the table in aligned columns. */
    public String text() {
        List<List<String>> lines =
                Stream.concat(Stream.of(header), rows.stream()).toList();
        int[] widths = new int[header.size()];
        Arrays.setAll(widths, column -> lines.stream()
                .mapToInt(line -> line.get(column).length())
                .max()
                .orElseThrow());
        StringBuilder text = new StringBuilder(title + "\n");
        for (List<String> line : lines) {
            for (int column = 0; column < widths.length; column++) {
                String padding = " ".repeat(widths[column] - line.get(column).length());
                text.append(column == 0 ? line.get(0) + padding : "  " + padding + line.get(column));
            }
            text.append('\n');
        }
        return text.toString();
    }
}
