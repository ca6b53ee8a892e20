package io.github.chessvision.lab.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.lab.net.Stack;
import io.github.chessvision.lab.net.Torch;
import io.github.chessvision.lab.net.Weights;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainerTest {
    private static final Task TASK = new StripeTask(Stack.OF.conv(8, 2, 2).head(Placement.LABELS), 16);

    @TempDir
    Path runs;

    private List<Checkpoint> train(String run, Plan plan, byte... start) throws IOException {
        List<Checkpoint> checkpoints = new ArrayList<>();
        try (Weights weights = new Weights(plan.seed())) {
            if (start.length > 0) {
                weights.load(start);
            }
            new Trainer(TASK, weights, plan, runs.resolve(run)).run(() -> false, step -> {}, checkpoints::add);
        }
        return checkpoints;
    }

    private static Plan plan(int steps, long seed) {
        return new Plan(steps, 2, 0.2, Plan.Start.SCRATCH, 50, 0, seed);
    }

    private byte[] weights(String run) throws IOException {
        return Files.readAllBytes(runs.resolve(run).resolve(Trainer.WEIGHTS));
    }

    private float[] tensor(String run, String name) throws IOException {
        try (NDManager manager = Torch.newManager()) {
            return NDList.decode(manager, weights(run)).get(name).toFloatArray();
        }
    }

    @Test
    void aRunLearnsAndResumesFromItsCheckpoint() throws IOException {
        train("run", plan(100, 1));
        List<Checkpoint> resumed = train("run", plan(103, 1));
        assertThat(resumed).extracting(Checkpoint::step).containsExactly(103);
        assertThat(resumed.get(0).metrics()).containsEntry("validation/stripes/exact", 1.0);
    }

    @Test
    void aStoppedRunLosesNoStep() throws IOException {
        List<Integer> steps = new ArrayList<>();
        try (Weights weights = new Weights(1)) {
            Trainer trainer = new Trainer(TASK, weights, plan(5, 1), runs.resolve("run"));
            assertThatThrownBy(() -> trainer.run(() -> steps.size() == 3, steps::add, checkpoint -> {}))
                    .hasMessageContaining("after step 3");
        }
        try (Weights weights = new Weights(1)) {
            new Trainer(TASK, weights, plan(5, 1), runs.resolve("run")).run(() -> false, steps::add, checkpoint -> {});
        }

        assertThat(steps).containsExactly(1, 2, 3, 4, 5);
    }

    @Test
    void theSameSeedGivesTheSameWeights() throws IOException {
        train("a", plan(5, 1));
        train("b", plan(5, 1));
        train("c", plan(5, 2));
        assertThat(weights("a")).isEqualTo(weights("b")).isNotEqualTo(weights("c"));
    }

    @Test
    void aFrozenBackboneStaysAsItWas() throws IOException {
        train("first", plan(5, 1));
        train("frozen", new Plan(5, 2, 0.2, Plan.Start.FROZEN, 50, 0, 2), weights("first"));
        assertThat(tensor("frozen", "layer0.weight")).isEqualTo(tensor("first", "layer0.weight"));
        assertThat(tensor("frozen", "head.weight")).isNotEqualTo(tensor("first", "head.weight"));
    }

    @Test
    void aRunThatStopsImprovingEndsEarlyAndKeepsItsBestWeights() throws IOException {
        List<Checkpoint> checkpoints = train("run", new Plan(5000, 2, 0.9, Plan.Start.SCRATCH, 1, 2, 1));
        int best = checkpoints.size() - 3;
        assertThat(checkpoints)
                .hasSizeLessThan(5000)
                .allMatch(each -> each.validationLoss() >= checkpoints.get(best).validationLoss() - 1e-5);
        assertThat(Files.readAllBytes(runs.resolve("run").resolve(Trainer.BEST)))
                .isNotEqualTo(weights("run"));
    }

    @Test
    void aFolderOfOtherSettingsIsRefused() throws IOException {
        FolderLog log = new FolderLog(runs.resolve("run"), Map.of("seed", "1"));
        train("run", plan(60, 1)).forEach(log::add);
        assertThat(Files.readAllLines(runs.resolve("run").resolve(FolderLog.METRICS)))
                .hasSize(2);
        assertThat(runs.resolve("run").resolve(FolderLog.CURVES))
                .content()
                .contains("step 60")
                .doesNotContain("NaN");
        assertThatThrownBy(() -> new FolderLog(runs.resolve("run"), Map.of("seed", "2")))
                .hasMessageContaining("other settings");
    }
}
