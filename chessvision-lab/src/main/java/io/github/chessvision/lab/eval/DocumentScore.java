package io.github.chessvision.lab.eval;

import io.github.chessvision.book.StudyEntry;
import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Scores a book's study against the truth about some of its pages. A diagram that was missed fails every measure. */
final class DocumentScore {
    /** A board with more wrong squares than this is another diagram. */
    private static final int MOST_DIFFERENCES = 8;

    /** A diagram as a careful reader has it; what is empty is not known. */
    record Known(
            int page, int index, Placement placement, Optional<Side> turn, Optional<String> number, List<Move> moves) {}

    /** What is counted, each among the diagrams whose truth has it. */
    enum Count {
        EXACT("exact"),
        TURN("turn right"),
        TURN_SEEN_WRONG("turn wrong, seen"),
        ORDER("order right"),
        NUMBER("number right"),
        FIRST_MOVE("first move right"),
        /** Among those for which the study gives one. */
        FIRST_MOVE_WRONG("first move wrong"),
        /** The study has all the moves that the truth begins with. */
        LINE("line right");

        final String title;

        Count(String title) {
            this.title = title;
        }
    }

    private final Map<Count, Share> shares = new EnumMap<>(Count.class);
    private final List<String> faults = new ArrayList<>();

    /** Scores the entries, and tells {@code failures} of each diagram that has a fault. */
    DocumentScore(List<Known> truth, List<StudyEntry> entries, Consumer<String> failures) {
        List<StudyEntry> free = new ArrayList<>(entries);
        List<Optional<StudyEntry>> matches = new ArrayList<>();
        truth.forEach(known -> matches.add(Optional.empty()));
        // Near neighbours abound where every ply has a diagram, so the closest pairs are made first.
        for (int differences = 0; differences <= MOST_DIFFERENCES; differences++) {
            for (int i = 0; i < truth.size(); i++) {
                if (matches.get(i).isEmpty()) {
                    matches.set(i, closest(truth.get(i), free, differences));
                    matches.get(i).ifPresent(free::remove);
                }
            }
        }
        // Nothing tells a page's equal diagrams apart, so they take their matches in order, even if one is misread.
        for (int i = 0; i < truth.size(); i++) {
            for (int later = i + 1; later < truth.size(); later++) {
                if (truth.get(i).page() == truth.get(later).page()
                        && truth.get(i).placement().equals(truth.get(later).placement())
                        && matches.get(i).isPresent()
                        && matches.get(later).isPresent()
                        && matches.get(i).get().index()
                                > matches.get(later).get().index()) {
                    Collections.swap(matches, i, later);
                }
            }
        }
        for (int i = 0; i < truth.size(); i++) {
            Known known = truth.get(i);
            score(known, matches.get(i));
            if (!faults.isEmpty()) {
                failures.accept("page " + known.page() + ", board " + known.index() + ": "
                        + (matches.get(i).isEmpty() ? "not found" : String.join("; ", faults)));
                faults.clear();
            }
        }
    }

    private static Optional<StudyEntry> closest(Known known, List<StudyEntry> free, int differences) {
        return free.stream()
                .filter(entry -> entry.page() == known.page())
                .filter(entry -> entry.board().placement().differences(known.placement()) <= differences
                        || entry.board().placement().turned(2).differences(known.placement()) < differences)
                .min(Comparator.comparingInt(StudyEntry::index));
    }

    private void score(Known known, Optional<StudyEntry> entry) {
        compare(Count.EXACT, known.placement(), entry.map(found -> found.board().placement()));
        compare(Count.ORDER, known.index(), entry.map(StudyEntry::index));
        known.number()
                .ifPresent(number -> compare(Count.NUMBER, number, entry.flatMap(found -> found.caption()
                        .number())));
        known.turn().ifPresent(turn -> {
            boolean right = compare(Count.TURN, turn, entry.map(found -> found.board()
                    .position()
                    .turn()));
            boolean seen = entry.filter(found -> found.board().position().turnBasis() == Basis.SEEN)
                    .isPresent();
            count(Count.TURN_SEEN_WRONG, seen && !right);
        });
        List<Move> moves = entry.map(StudyEntry::moves).orElse(List.of());
        if (!known.moves().isEmpty()) {
            boolean right = compare(
                    Count.FIRST_MOVE, known.moves().get(0), moves.stream().findFirst());
            if (!moves.isEmpty()) {
                count(Count.FIRST_MOVE_WRONG, !right);
            }
            compare(
                    Count.LINE,
                    known.moves(),
                    Optional.of(moves.stream().limit(known.moves().size()).toList()));
        }
    }

    private <T> boolean compare(Count count, T truth, Optional<T> read) {
        boolean right = read.equals(Optional.of(truth));
        count(count, right);
        if (!right) {
            faults.add(count.title.replace(" right", "") + " " + truth + ">"
                    + read.map(Object::toString).orElse("none"));
        }
        return right;
    }

    private void count(Count count, boolean counted) {
        Share before = share(count);
        shares.put(count, new Share(before.count() + (counted ? 1 : 0), before.total() + 1));
    }

    Share share(Count count) {
        return shares.getOrDefault(count, new Share(0, 0));
    }
}
