package io.github.chessvision.synth;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.locate.BoardCorners;
import java.util.Optional;

/**
 * One board of a {@link Scene}.
 *
 * @param corners the outer corners at a8, h8, h1 and a1 of the placement
 * @param placement what stands on the board, if that is known
 * @param hidden bit {@code i} is set where a hand covers the square with index {@code i}
 */
public record SceneBoard(BoardCorners corners, Optional<Placement> placement, long hidden) {}
