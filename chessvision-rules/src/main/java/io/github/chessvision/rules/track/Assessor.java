package io.github.chessvision.rules.track;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.MoveConfidence;
import io.github.chessvision.core.chess.MoveConfidence.Doubt;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Gives each ply of a line its confidence. */
final class Assessor {

    private final Recording recording;

    Assessor(Recording recording) {
        this.recording = recording;
    }

    /** Returns a line's game with its confidences, judged by a hypothesis that has it and by the frames up to a time. */
    Game assessed(History line, Hypothesis leader, Duration until) {
        List<MoveConfidence> confidences = new ArrayList<>();
        for (History ply : line.plies()) {
            Optional<Rivals.Rival> rival = leader.rivals().at(ply);
            double margin = rival.map(Rivals.Rival::margin).orElse(Rivals.OUT_OF_SIGHT);
            double probability = 1 / (1 + Math.exp(-margin));
            Optional<Doubt> doubt = probability < 0.9 ? rival.map(Rivals.Rival::doubt) : Optional.empty();
            if (ply.ply == 1 && (line.start.source != History.Source.KNOWN || line.start.step == History.Step.JUMP)) {
                doubt = Optional.of(Doubt.START);
            }
            confidences.add(
                    ply.settled != null
                            ? ply.settled
                            : new MoveConfidence(
                                    probability,
                                    doubt,
                                    doubt.flatMap(any -> rival).flatMap(Rivals.Rival::move)));
        }
        return line.game().withConfidences(confidences);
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
