package io.github.chessvision.core.decode;

import io.github.chessvision.core.chess.Placement;

/**
 * Another reading of a board.
 *
 * @param placement what would stand on it
 * @param probability the chance that this reading is the right one
 */
public record Alternative(Placement placement, double probability) {}
