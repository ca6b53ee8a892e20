package io.github.chessvision.book.internal.study;

import io.github.chessvision.book.internal.notation.Landmarks;
import io.github.chessvision.book.internal.notation.MainLine;
import io.github.chessvision.book.internal.notation.MoveRun;
import io.github.chessvision.book.internal.notation.MoveScanner;
import io.github.chessvision.book.internal.page.Labels;
import io.github.chessvision.book.internal.page.LaidOutPage;
import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.decode.Alternative;
import io.github.chessvision.core.read.Reading;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;

/** The text of a book's pages end to end, with its diagrams in their places. */
final class Manuscript implements Landmarks {
    /**
     * A diagram in the text.
     *
     * @param index its place among the book's diagrams
     * @param placements what it may show, the likeliest first
     */
    record BookDiagram(int index, Reading board, Labels labels, int at, int numberAt, List<Placement> placements) {}

    private final String text;
    private final List<MoveRun> runs;
    private final List<BookDiagram> figures = new ArrayList<>();
    private final NavigableMap<Integer, BookDiagram> byPlace = new TreeMap<>();
    private final Map<Placement, List<BookDiagram>> byPlacement = new HashMap<>();
    private final NavigableSet<Integer> pageStarts = new TreeSet<>();

    /** Joins pages, whose diagrams read as the boards given. */
    Manuscript(List<LaidOutPage> pages, List<Reading> boards) {
        StringBuilder all = new StringBuilder();
        BitSet bold = new BitSet();
        for (LaidOutPage page : pages) {
            int start = all.length();
            pageStarts.add(start);
            all.append(page.text());
            page.bold().stream().forEach(index -> bold.set(start + index));
            for (LaidOutPage.Placed placed : page.diagrams()) {
                Reading board = boards.get(figures.size());
                int numberAt = placed.numberAt() < 0 ? -1 : start + placed.numberAt();
                BookDiagram figure = new BookDiagram(
                        figures.size(), board, placed.labels(), start + placed.at(), numberAt, placements(board));
                figures.add(figure);
                byPlace.put(figure.at(), figure);
                figure.placements().forEach(shown -> byPlacement
                        .computeIfAbsent(shown, key -> new ArrayList<>())
                        .add(figure));
            }
        }
        text = all.toString();
        runs = MoveScanner.mainRuns(text, bold);
    }

    private static List<Placement> placements(Reading board) {
        List<Placement> placements = new ArrayList<>(List.of(board.placement()));
        if (!board.confident()) {
            board.alternatives().stream().map(Alternative::placement).forEach(placements::add);
        }
        if (board.orientationBasis() == Basis.ASSUMED) {
            placements.add(board.placement().turned(2));
        }
        return placements;
    }

    String text() {
        return text;
    }

    List<MoveRun> runs() {
        return runs;
    }

    List<BookDiagram> figures() {
        return figures;
    }

    /** Where the diagram before a place stands; -1 if there is none. */
    int figureBefore(int place) {
        return Objects.requireNonNullElse(byPlace.lowerKey(place), -1);
    }

    /** Where the diagram after a place stands, or the text ends. */
    int figureAfter(int place) {
        return Objects.requireNonNullElse(byPlace.higherKey(place), text.length());
    }

    /** The diagrams that may show a placement, on the page of a place or one beside it. */
    List<BookDiagram> showing(Placement placement, int near) {
        List<BookDiagram> anywhere = byPlacement.get(placement);
        if (anywhere == null) {
            return List.of();
        }
        int from = pageStart(pageStart(near + 1));
        int to = pageEnd(pageEnd(near));
        return anywhere.stream()
                .filter(figure -> figure.at() >= from && figure.at() < to)
                .toList();
    }

    private int pageStart(int before) {
        return Objects.requireNonNullElse(pageStarts.lower(before), 0);
    }

    private int pageEnd(int after) {
        return Objects.requireNonNullElse(pageStarts.higher(after), text.length());
    }

    @Override
    public boolean isShown(Placement placement, int near) {
        return !showing(placement, near).isEmpty();
    }

    @Override
    public boolean hasStranger(MainLine line, int from, int to) {
        for (BookDiagram figure : byPlace.subMap(from, Math.max(from, to)).values()) {
            int plies = line.length();
            while (plies >= 0 && !figure.placements().contains(line.after(plies).placement())) {
                plies--;
            }
            if (plies < 0) {
                return true;
            }
        }
        return false;
    }

    @Override
    public int horizon(int from) {
        return pageEnd(pageEnd(pageEnd(from)));
    }
}
