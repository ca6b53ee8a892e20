package io.github.chessvision.synth.scene;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Side;
import java.util.Optional;

/**
 * A player's hand over or beside the board. Lengths are in squares.
 *
 * @param x where the fingers are, from 0 at the a-file's outer edge to 8
 * @param z from 0 at the eighth rank's outer edge to 8; beyond about -3 or 11 the hand is clear of the board
 * @param lift how high the foot of a held piece is; 0 as it is picked up or put down
 * @param player whose side the arm comes from
 * @param holding the piece between the fingers, which the placement should lack
 */
public record Hand(double x, double z, double lift, Side player, Optional<Piece> holding) {}
