package io.github.chessvision.lab.eval;

import java.util.List;
import java.util.function.Predicate;

/** The figures by which a recogniser is judged. */
public enum Measure {
    /** Labelled boards found, with every corner within a quarter of a square where the corners are known. */
    FOUND("found"),
    /** Boards with all 64 squares right, up to rotation. */
    EXACT("exact"),
    WITHIN_ONE("within one"),
    /** A missed board counts as 64 wrong squares. */
    SQUARES("squares"),
    /** Of the boards that were read and whose labels give the game's true position. */
    ORIENTATION("orientation"),
    /** Exact boards that were marked confident. */
    CONFIDENT("confident"),
    /** Boards marked confident that were wrong. */
    CONFIDENT_MISREADS("confident misreads");

    final String title;

    Measure(String title) {
        this.title = title;
    }

    public Share of(List<Outcome> outcomes) {
        Predicate<Outcome> known = outcome -> outcome.truth().isPresent();
        return switch (this) {
            case FOUND -> Share.of(outcomes, outcome -> outcome.label().isPresent(), Outcome::found);
            case EXACT -> Share.of(outcomes, known, Outcome::exact);
            case WITHIN_ONE ->
                Share.of(outcomes, known, outcome -> outcome.wrongSquares().size() <= 1);
            case SQUARES -> {
                long squares = 64 * outcomes.stream().filter(known).count();
                yield new Share(
                        squares
                                - outcomes.stream()
                                        .mapToLong(outcome ->
                                                outcome.wrongSquares().size())
                                        .sum(),
                        squares);
            }
            case ORIENTATION -> Share.of(outcomes, Outcome::hasOrientation, outcome -> outcome.turns() == 0);
            case CONFIDENT -> Share.of(outcomes, Outcome::exact, Outcome::confident);
            case CONFIDENT_MISREADS -> Share.of(outcomes, known.and(Outcome::confident), outcome -> !outcome.exact());
        };
    }

    /** Returns how many boards were read where there is none. */
    public static long falseBoards(List<Outcome> outcomes) {
        return outcomes.stream().filter(outcome -> outcome.label().isEmpty()).count();
    }
}
