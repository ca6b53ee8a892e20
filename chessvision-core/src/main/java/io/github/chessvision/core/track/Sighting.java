package io.github.chessvision.core.track;

import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.locate.BoardCorners;

/**
 * One reading of a followed board.
 *
 * @param frame the frame that was read
 * @param corners where the board lay in it; cells keep their numbers from one sighting to the next
 * @param evidence what the classifier saw, before any calibration
 */
public record Sighting(Frame frame, BoardCorners corners, BoardEvidence evidence) {}
