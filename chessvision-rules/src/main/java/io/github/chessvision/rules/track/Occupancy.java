package io.github.chessvision.rules.track;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.internal.Occupant;

/** A bit for each square that holds a white piece, a black one, or is known to be empty; hidden ones have none. */
record Occupancy(long white, long black, long empty) {

    static Occupancy of(Placement placement) {
        long[] bits = new long[3];
        for (int square = 0; square < 64; square++) {
            bits[Occupant.of(placement.label(square)).ordinal()] |= 1L << square;
        }
        return of(bits);
    }

    /** Returns the occupancy with these bits for each {@link Occupant}, in order. */
    static Occupancy of(long[] bits) {
        return new Occupancy(bits[1], bits[2], bits[0]);
    }

    long visible() {
        return white | black | empty;
    }

    /** Returns a bit for each square that both show, with different occupants. */
    long unlike(Occupancy other) {
        return ((white ^ other.white) | (black ^ other.black)) & visible() & other.visible();
    }
}
