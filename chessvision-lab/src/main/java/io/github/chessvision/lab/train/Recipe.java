package io.github.chessvision.lab.train;


import java.util.Locale;

/** The shipped nets, each with the settings that it is trained with. */
enum Recipe {
    LOCATOR(10_000, 24, 0.02),
    DIAGRAM(12_000, 24, 0.02),
    PHOTO(8_000, 8, 0.01);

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
