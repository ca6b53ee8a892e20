package io.github.chessvision.synth;

/** What a data set or a piece of art may be used for. */
public enum Use {
    TRAIN,
    /** Never trained on, tuned on or shipped. */
    EVALUATE_ONLY;

    /** Reads the {@code use} column of an index; anything but {@code train} is for evaluation only. */
    public static Use parse(String text) {
        return text.strip().equals("train") ? TRAIN : EVALUATE_ONLY;
    }
}
