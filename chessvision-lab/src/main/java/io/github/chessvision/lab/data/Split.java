package io.github.chessvision.lab.data;

import java.util.Locale;

/** A part of a data set. */
public enum Split {
    /** What may be trained on. */
    TRAIN,
    /** About an eighth, for validation; no training picture shows nearly the same position. */
    HELD_BACK,
    /** Every picture, for measuring. */
    ALL;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
