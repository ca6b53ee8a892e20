package io.github.chessvision.lab.train;

import io.github.chessvision.lab.net.Net;
import io.github.chessvision.synth.faults.Chance;
import java.util.List;
import java.util.Map;

/** Teaches one net from two tasks in equal shares, so that it learns the first without forgetting the second. */
record MixedTask(Task first, Task second) implements Task {
    @Override
    public Net net() {
        return first.net();
    }

    @Override
    public TrainingSample draw(Chance chance) {
        return (chance.of(0.5) ? first : second).draw(chance);
    }

    @Override
    public List<TrainingSample> validation() {
        return first.validation();
    }

    @Override
    public Map<String, String> descriptor() {
        return first.descriptor();
    }
}
