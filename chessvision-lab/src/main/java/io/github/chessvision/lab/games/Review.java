package io.github.chessvision.lab.games;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.MoveConfidence;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.lab.eval.Share;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * What the doubts were worth to a person who checks a game, and what one correction does.
 *
 * @param marked the right moves that are doubtful, of all those before the first fault
 * @param fault the first fault; nothing if the game is exact
 * @param judged each ply's probability up to the first fault, and whether it was right
 */
record Review(Share marked, Optional<Fault> fault, List<JudgedMove> judged) {

    /**
     * A game's first fault.
     *
     * @param warned whether a doubt stands at or before it
     * @param pinpointed whether one stands on it or on the ply before
     * @param mended whether the game is exact once the true move or start is given there
     */
    record Fault(boolean warned, boolean pinpointed, boolean mended) {}

    record JudgedMove(double probability, boolean right) {}

    /** Reviews the games that were found in the footage of one, with the means to correct the first of them. */
    static Review of(
            Game played,
            List<Game> found,
            BiFunction<Integer, Move, List<Game>> givenMove,
            Function<Position, List<Game>> givenStart) {
        Game first = found.isEmpty() ? Game.of(played.start(), List.of()) : found.get(0);
        List<MoveConfidence> confidences = first.confidences();
        boolean sameStart = !found.isEmpty()
                && first.start().placement().equals(played.start().placement());
        int right = 0;
        while (sameStart
                && right < Math.min(first.moves().size(), played.moves().size())
                && first.moves().get(right).equals(played.moves().get(right))) {
            right++;
        }
        List<JudgedMove> judged = new ArrayList<>();
        for (int ply = 0; sameStart && ply < Math.min(right + 1, confidences.size()); ply++) {
            judged.add(new JudgedMove(confidences.get(ply).probability(), ply < right));
        }
        Share marked = new Share(doubts(confidences, 0, right), right);
        if (isExact(played, found)) {
            return new Review(marked, Optional.empty(), judged);
        }
        // No correction takes a move away, so a game that goes on too long is not mended.
        boolean mended = sameStart
                ? right < played.moves().size()
                        && isExact(
                                played,
                                givenMove.apply(right + 1, played.moves().get(right)))
                : isExact(played, givenStart.apply(played.start()));
        return new Review(
                marked,
                Optional.of(new Fault(
                        doubts(confidences, 0, right + 1) > 0, doubts(confidences, right - 1, right + 1) > 0, mended)),
                judged);
    }

    private static long doubts(List<MoveConfidence> confidences, int from, int to) {
        return confidences.stream()
                .limit(to)
                .skip(Math.max(0, from))
                .filter(MoveConfidence::doubtful)
                .count();
    }

    private static boolean isExact(Game played, List<Game> found) {
        return found.size() == 1
                && found.get(0).start().placement().equals(played.start().placement())
                && found.get(0).moves().equals(played.moves());
    }
}
