package io.github.chessvision.rules.track;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.MoveConfidence;
import io.github.chessvision.core.chess.MoveConfidence.Doubt;
import io.github.chessvision.rules.track.Rivals.Rival;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Gives each ply of a line its confidence. The log odds that a ply is wrong are a weighted sum, fitted by logistic
 * regression on 38,700 plies of simulated games and of rendered training videos, some with frames dropped or noise added.
 */
final class Assessor {

    private static final double BIAS = -2.04;

    /** For the square root of the lead, in nats, over the nearest rival. */
    private static final double LEAD = -2.24;

    /** For a piece that is not seen on its new square, and a promoted one that is not seen as its type. */
    private static final double UNSEEN = 2.54;

    private static final double OTHER_TYPE = 2.74;

    /** For each square that begins to be misread with the ply, and for the mean of those over the game. */
    private static final double STRAYS = 0.89;

    private static final double MOST_STRAYS = 2;
    private static final double NOISE = 2.18;
    private static final double MOST_NOISE = 1.5;

    /** The order of so many plies that were found together is a guess, even if the search has tried no other. */
    private static final int UNORDERED = 3;

    private static final Rival OTHER_ORDER = new Rival(2, Doubt.ORDER, Optional.empty());
    private static final Rival NOBODY = new Rival(Rivals.OUT_OF_SIGHT, Doubt.MOVE, Optional.empty());

    /** Below this a move is doubtful, as one right move in a hundred is in those videos. */
    private static final double CONFIDENT = 0.985;

    private final Recording recording;

    Assessor(Recording recording) {
        this.recording = recording;
    }

    /**
     * Returns a line's game with its confidences.
     *
     * @param leader a hypothesis that has the line, or goes on from it
     * @param until the time of the last frame that shows the line
     * @param unproven whether its start is in doubt, for a reason that the line does not show
     */
    Game assessed(History line, Hypothesis leader, Duration until, boolean unproven) {
        List<History> plies = line.plies();
        List<Support> supports = Support.of(line, leader.view(), recording.between(line.start.time, until));
        double noise = supports.stream().mapToDouble(Support::strays).average().orElse(0);
        boolean startRead =
                unproven || line.start.source != History.Source.KNOWN || line.start.step == History.Step.JUMP;
        List<MoveConfidence> confidences = new ArrayList<>();
        for (int i = 0; i < plies.size(); i++) {
            History ply = plies.get(i);
            Rival rival = leader.rivals().at(ply).orElse(NOBODY);
            if (rival.margin() > OTHER_ORDER.margin()
                    && i + UNORDERED <= plies.size()
                    && plies.get(i + UNORDERED - 1).time.equals(ply.time)) {
                rival = OTHER_ORDER;
            }
            MoveConfidence judged = judged(ply, rival, supports.get(i), noise);
            confidences.add(
                    ply.settled != null
                            ? ply.settled
                            : i == 0 && startRead
                                    ? new MoveConfidence(
                                            judged.probability(), Optional.of(Doubt.START), Optional.empty())
                                    : judged);
        }
        return line.game().withConfidences(confidences);
    }

    private static MoveConfidence judged(History ply, Rival rival, Support support, double noise) {
        boolean promotes = Objects.requireNonNull(ply.move).promotion().isPresent();
        double wrong = BIAS
                + LEAD * Math.sqrt(rival.margin())
                + UNSEEN * (1 - support.arrival())
                + (promotes ? OTHER_TYPE * (1 - support.type()) : 0)
                + STRAYS * Math.min(MOST_STRAYS, support.strays())
                + NOISE * Math.min(MOST_NOISE, noise);
        // Frames that bear out the moves say nothing of their order, so only the lead does.
        double probability = Math.min(
                1 / (1 + Math.exp(wrong)), rival.doubt() == Doubt.ORDER ? 1 / (1 + Math.exp(-rival.margin())) : 1);
        return probability < CONFIDENT
                ? new MoveConfidence(probability, Optional.of(rival.doubt()), rival.move())
                : new MoveConfidence(probability, Optional.empty(), Optional.empty());
    }

    /** Returns a game with a doubt about what followed its last move. */
    static Game brokenOff(Game game) {
        return withLast(
                game,
                last -> last.doubtful()
                        ? last
                        : new MoveConfidence(last.probability(), Optional.of(Doubt.SEQUEL), Optional.empty()));
    }

    /** Returns a game without that doubt. */
    static Game continued(Game game) {
        return withLast(
                game,
                last -> last.doubt().equals(Optional.of(Doubt.SEQUEL))
                        ? new MoveConfidence(last.probability(), Optional.empty(), Optional.empty())
                        : last);
    }

    private static Game withLast(Game game, UnaryOperator<MoveConfidence> change) {
        List<MoveConfidence> confidences = new ArrayList<>(game.confidences());
        if (!confidences.isEmpty()) {
            confidences.add(change.apply(confidences.remove(confidences.size() - 1)));
        }
        return game.withConfidences(confidences);
    }
}
