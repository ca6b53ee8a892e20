package io.github.chessvision.lab.train;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.lab.net.Conv;
import io.github.chessvision.lab.net.Graph;
import io.github.chessvision.lab.net.Net;
import io.github.chessvision.lab.net.Weights;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainerTest {
    private static final Task TASK = new StripeTask(
            new Net() {
                @Override
                public <T> List<T> describe(Graph<T> graph) {
                    T squares = graph.conv("squares", graph.image(), Conv.of(8, 2, 2));
                    return List.of(graph.conv("head", squares, Conv.head(Placement.LABELS)));
                }
            },
            16);

    @TempDir
    Path runs;

    private List<Integer> train(String run, int steps, long seed) throws IOException {
        List<Integer> taken = new ArrayList<>();
        try (Weights weights = new Weights(seed)) {
            new Trainer(TASK, weights, new Trainer.Plan(steps, 2, 0.2, 100, seed), runs.resolve(run)).run(taken::add, line -> {});
        }
        return taken;
    }

    @Test
    void aRunLearnsAndResumesFromItsCheckpoint() throws IOException {
        train("run", 100, 1);
        assertThat(train("run", 103, 1)).containsExactly(101, 102, 103);
        assertThat(Files.readAllLines(runs.resolve("run/log.txt"))).hasSize(2).last().asString().endsWith("wrong 0.000, exact 1.000");
    }

    @Test
    void theSameSeedGivesTheSameWeights() throws IOException {
        train("a", 5, 1);
        train("b", 5, 1);
        train("c", 5, 2);
        assertThat(Files.readAllBytes(runs.resolve("a").resolve(Trainer.WEIGHTS)))
                .isEqualTo(Files.readAllBytes(runs.resolve("b").resolve(Trainer.WEIGHTS)))
                .isNotEqualTo(Files.readAllBytes(runs.resolve("c").resolve(Trainer.WEIGHTS)));
    }
}
