package io.github.chessvision.book;

import io.github.chessvision.book.internal.page.Labels;
import io.github.chessvision.book.internal.page.LaidOutPage;
import io.github.chessvision.book.internal.page.Players;
import io.github.chessvision.book.internal.page.PrintedBoard;
import io.github.chessvision.book.internal.study.Findings;
import io.github.chessvision.book.internal.study.Findings.Finding;
import io.github.chessvision.book.internal.study.Typeface;
import io.github.chessvision.core.read.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The diagrams of a book, each with its labels, its turn and its moves, as all the pages that were read show them
 * together. It keeps their text, but none of their pictures. Immutable.
 */
public final class Study {
    private final List<LaidOutPage> pages;

    /** The boards as their pictures and the user have them, before the text is heard. */
    private final List<Reading> seen;

    private final List<String> errors;
    private final List<StudyEntry> entries;

    private Study(List<LaidOutPage> pages, List<Reading> seen, List<String> errors) {
        this.pages = pages;
        this.seen = seen;
        this.errors = List.copyOf(errors);
        List<Finding> findings = Findings.of(pages, seen);
        List<StudyEntry> found = new ArrayList<>();
        for (LaidOutPage page : pages) {
            for (int index = 1; index <= page.diagrams().size(); index++) {
                Finding finding = findings.get(found.size());
                found.add(new StudyEntry(finding.board(), page.number(), index, caption(finding), finding.moves()));
            }
        }
        entries = List.copyOf(found);
    }

    static Study of(List<LaidOutPage> pages, List<String> errors) {
        List<PrintedBoard> boards = pages.stream()
                .flatMap(page -> page.diagrams().stream())
                .map(LaidOutPage.Placed::board)
                .toList();
        return new Study(pages, Typeface.settle(boards), errors);
    }

    /** The boards of one page, as its own text has them. */
    static List<Reading> boardsOf(LaidOutPage page) {
        List<Reading> seen = page.diagrams().stream()
                .map(diagram -> diagram.board().reading())
                .toList();
        return Findings.of(List.of(page), seen).stream().map(Finding::board).toList();
    }

    private static Caption caption(Finding finding) {
        Labels labels = finding.labels();
        return new Caption(
                labels.number(),
                Optional.of(labels.caption()).filter(text -> !text.isEmpty()),
                finding.players().map(Players::white),
                finding.players().map(Players::black),
                finding.players().flatMap(Players::event).or(labels::event),
                labels.task());
    }

    /** Returns the entries, in reading order. */
    public List<StudyEntry> entries() {
        return entries;
    }

    /** Returns the entries' boards. */
    public List<Reading> boards() {
        return entries.stream().map(StudyEntry::board).toList();
    }

    /** Returns why pages could not be read, each with its number; the study lacks their diagrams and text. */
    public List<String> errors() {
        return errors;
    }

    /**
     * Returns the study with the user's correction of one entry's board, and the text read again in its light: a
     * corrected square may make the book's moves legal. The text never overrules a turn that is {@code Basis.GIVEN}.
     *
     * @param entry the place in {@link #entries()}
     */
    public Study with(int entry, Reading corrected) {
        List<Reading> boards = new ArrayList<>(seen);
        boards.set(entry, corrected);
        return new Study(pages, boards, errors);
    }
}
