package io.github.chessvision.core.decode;

import io.github.chessvision.core.classify.BoardEvidence;

/** Chooses the orientation and the likeliest position for a board's evidence. Implementations are thread-safe. */
@FunctionalInterface
public interface PositionDecoder {
    /** Returns the likeliest position, and how sure it is. */
    Decoding decode(BoardEvidence evidence, DecodingHints hints);
}
