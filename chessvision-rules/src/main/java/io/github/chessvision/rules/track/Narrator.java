package io.github.chessvision.rules.track;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.MoveConfidence;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.rules.internal.Rules;
import io.github.chessvision.rules.track.History.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps what has been told of a game, and words each change to it as events. */
final class Narrator {
    private final List<GameEvent> events = new ArrayList<>();
    private final Guidance guidance;
    private @Nullable Game told;
    private GameEvent.@Nullable Lost lost;

    /** The game as it stood before take-backs that no move has followed: they may be the pieces being put away. */
    private @Nullable Game furthest;

    /** Begins with a game that counts as told, or with none. */
    Narrator(Guidance guidance, @Nullable Game told) {
        this.guidance = guidance;
        this.told = told;
    }

    Optional<Game> game() {
        return Optional.ofNullable(told);
    }

    /** Returns the events that tell some rulings. */
    List<GameEvent> narrate(List<Ruling> rulings, Duration now) {
        events.clear();
        for (Ruling ruling : rulings) {
            if (ruling instanceof Ruling.Stands stands) {
                if (lost != null) {
                    recover(game().orElse(stands.game()).end(), now);
                }
                tell(stands.game(), now);
            } else if (ruling instanceof Ruling.StandsBeforeBreak stands) {
                tell(stands.game(), now);
            } else if (ruling instanceof Ruling.Astray astray && lost == null) {
                lose(astray.gap());
            } else if (ruling instanceof Ruling.BrokenOff broken) {
                breakOff(broken.gap(), now);
            } else if (ruling instanceof Ruling.Ended) {
                end(now);
            }
        }
        return List.copyOf(events);
    }

    /** Returns how many plies two games have in common, from their start. */
    static int shared(Game one, Game other) {
        int plies = 0;
        while (one.start().equals(other.start())
                && plies < Math.min(one.moves().size(), other.moves().size())
                && one.moves().get(plies).equals(other.moves().get(plies))) {
            plies++;
        }
        return plies;
    }

    /** Tells how a game differs from the one told. */
    private void tell(Game game, Duration now) {
        Game before = told;
        int kept = before == null ? 0 : shared(before, game);
        boolean sameStart = before != null && before.start().equals(game.start());
        if (before != null && kept < before.moves().size()) {
            List<Move> withdrawn = before.moves().subList(kept, before.moves().size());
            Position position = before.positions().get(kept);
            boolean takenBack = sameStart && kept == game.moves().size();
            events.add(
                    takenBack
                            ? new GameEvent.TakenBack(now, withdrawn, position)
                            : new GameEvent.Corrected(now, withdrawn, position));
        }
        if (!sameStart) {
            events.add(new GameEvent.Started(now, game.start()));
        }
        if (before != null) {
            reassess(before, game, kept, now);
        }
        if (kept < game.moves().size()) {
            List<Position> positions = game.positions();
            for (int ply = kept; ply < game.moves().size(); ply++) {
                Move move = game.moves().get(ply);
                String san = Rules.san(positions.get(ply), move);
                Duration time = game.times().get(ply);
                events.add(new GameEvent.Moved(
                        time,
                        ply + 1,
                        move,
                        san,
                        positions.get(ply + 1),
                        game.confidences().get(ply)));
                guidance.expectedIn(positions.get(ply))
                        .filter(expected -> !expected.equals(move))
                        .ifPresent(expected -> events.add(new GameEvent.Unexpected(time, expected, move)));
            }
            furthest = game;
        }
        told = game;
    }

    private void reassess(Game before, Game game, int plies, Duration now) {
        for (int ply = 0; ply < plies; ply++) {
            MoveConfidence confidence = game.confidences().get(ply);
            if (!confidence.doubt().equals(before.confidences().get(ply).doubt())) {
                events.add(new GameEvent.Reassessed(now, ply + 1, confidence));
            }
        }
    }

    /** Tells of a break, once. */
    private void lose(History step) {
        if (lost == null || !lost.seen().equals(step.position.placement())) {
            lost = new GameEvent.Lost(step.time, Optional.ofNullable(step.move), step.position.placement());
            events.add(lost);
        }
    }

    /** Tells that a game is followed again. */
    private void recover(Position position, Duration now) {
        events.add(new GameEvent.Recovered(now, position));
        lost = null;
    }

    /** Ends the game told, at a break, and begins the next. */
    private void breakOff(History step, Duration now) {
        boolean played = told != null && !told.moves().isEmpty();
        if (step.step == Step.SET_UP) {
            if (furthest != null && told != null) {
                tell(furthest, now);
            }
            end(step.time);
            lost = null;
            tell(Game.of(step.position, List.of()), step.time);
            return;
        }
        if (played || step.move != null || lost != null) {
            lose(step);
        }
        end(step.time);
        if (lost != null) {
            told = Game.of(step.position, List.of());
            recover(step.position, step.time);
        }
    }

    private void end(Duration now) {
        if (told != null && !told.moves().isEmpty()) {
            Game game = lost == null ? told : Assessor.brokenOff(told);
            reassess(told, game, game.moves().size(), now);
            events.add(new GameEvent.GameOver(now, game));
        }
        told = null;
        furthest = null;
    }
}
