package io.github.chessvision.lab.eval;

import io.github.chessvision.lab.games.GameEvaluation;
import io.github.chessvision.synth.Use;
import io.github.chessvision.synth.diagram.DiagramArt;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The options of the commands that draw pictures. */
final class SyntheticOptions {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The folder of art and games (default: ${DEFAULT-VALUE}).")
    private Path data = Path.of("../shared/data");

    @Option(names = "--count", paramLabel = "N", description = "How many pictures to draw (default: ${DEFAULT-VALUE}).")
    private int count = 200;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed draws the same pictures.")
    private long seed = 1;

    @Option(
            names = "--training-art",
            description = "Draw with the art and games that are trained on, not those kept for evaluation.")
    private boolean trainingArt;

    @Option(
            names = "--validation-art",
            description = "Draw pictures with the art and meshes that are left out of training, to set constants on.")
    private boolean validationArt;

    @Option(
            names = "--films",
            paramLabel = "DIR",
            description = "Where synthetic:videos are kept (default: ${DEFAULT-VALUE}).")
    private Path films = Path.of("target/films");

    GameEvaluation.Synthesis games() {
        return new GameEvaluation.Synthesis(data, use(), count, seed, films);
    }

    Use use() {
        return trainingArt || validationArt ? Use.TRAIN : Use.EVALUATE_ONLY;
    }

    TestSet draw(Synthetic what) {
        if (count < 1) {
            throw new IllegalArgumentException("--count must be at least 1");
        }
        if (!Files.isDirectory(data)) {
            throw new IllegalArgumentException(data + " is not a folder; name the art with --data");
        }
        DiagramArt.Share art = validationArt
                ? DiagramArt.Share.VALIDATION
                : trainingArt ? DiagramArt.Share.TRAINING : DiagramArt.Share.EVALUATION;
        return TestSet.of(what.toString(), what.source(data, art), what.kind(), count, seed);
    }
}
