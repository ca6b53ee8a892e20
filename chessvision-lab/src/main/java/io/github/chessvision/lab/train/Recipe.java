package io.github.chessvision.lab.train;

import java.nio.file.Path;
import java.util.Locale;

/** The shipped nets, each with the settings that it is trained with. */
enum Recipe {
    DIAGRAM(12_000, 24, 0.02);

    final int steps;
    final int batch;
    final double rate;

    Recipe(int steps, int batch, double rate) {
        this.steps = steps;
        this.batch = batch;
        this.rate = rate;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
