package io.github.chessvision.lab.games;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.lab.games.GameEvaluation.Synthesis;
import io.github.chessvision.synth.Use;
import io.github.chessvision.synth.film.GameFilm.Manner;
import io.github.chessvision.synth.scene.RenderedScenes;
import io.github.chessvision.synth.scene.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Rendered videos of whole master games, seen from 20 to 75 degrees. Every fifth has a promotion, every fourth is played
 * at blitz pace, and every third is bumped.
 */
final class FilmedSet {

    private static final int FEWEST_PLIES = 30;

    /** Rendering is slow, so only short games are filmed; those with a promotion are seldom as short. */
    private static final int MOST_PLIES = 60;

    private static final int MOST_PLIES_WITH_PROMOTION = 100;

    private FilmedSet() {}

    /** Returns the videos, and renders those that are not yet in their folder. */
    static List<FilmedGame> of(Synthesis synthesis) throws IOException {
        RenderedScenes scenes = synthesis.use() == Use.TRAIN
                ? RenderedScenes.leftOut(synthesis.data(), random -> Placement.START)
                : RenderedScenes.load(synthesis.data(), synthesis.use(), random -> Placement.START);
        List<Game> plain = games(synthesis, false, MOST_PLIES);
        List<Game> promoting = games(synthesis, true, MOST_PLIES_WITH_PROMOTION);
        Files.createDirectories(synthesis.films());
        List<FilmedGame> films = new ArrayList<>();
        for (int number = 0; number < synthesis.count(); number++) {
            Path folder = synthesis
                    .films()
                    .resolve(
                            (synthesis.use() == Use.TRAIN ? "training-" : "unseen-") + synthesis.seed() + "-" + number);
            if (Files.exists(folder)) {
                films.add(FilmedGame.atOrUnder(folder).get(0));
                continue;
            }
            Game game = number % 5 == 4
                    ? promoting.get(number / 5 % promoting.size())
                    : plain.get((number - number / 5) % plain.size());
            RandomGenerator random = synthesis.random(number);
            Stage stage = scenes.stage(random, 640, 480, random.nextDouble(20, 75));
            films.add(FilmedGame.render(game, stage, new Manner(number % 4 == 1, number % 3 == 2), random, folder));
        }
        return films;
    }

    private static List<Game> games(Synthesis synthesis, boolean promoting, int mostPlies) {
        return synthesis
                .games()
                .filter(game ->
                        game.moves().size() >= FEWEST_PLIES && game.moves().size() <= mostPlies)
                .filter(game ->
                        game.moves().stream().anyMatch(move -> move.promotion().isPresent()) == promoting)
                .limit(promoting ? synthesis.count() / 5 : synthesis.count())
                .toList();
    }
}
