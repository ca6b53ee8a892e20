package io.github.chessvision.analysis;

import java.util.Locale;

/** An engine's verdict, from White's side: positive is good for White. */
public sealed interface Score {
    /** An advantage in hundredths of a pawn; as text, {@code +0.35}. */
    record Centipawns(int value) implements Score {
        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%+.2f", value / 100.0);
        }
    }

    /** A forced mate in so many moves, negative if Black mates; as text, {@code #3} or {@code #-3}. */
    record Mate(int moves) implements Score {
        @Override
        public String toString() {
            return "#" + moves;
        }
    }
}
