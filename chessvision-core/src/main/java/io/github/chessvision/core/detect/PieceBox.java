package io.github.chessvision.core.detect;

import io.github.chessvision.core.chess.Piece;

/**
 * A piece as a detector reports it: an upright box in the picture's pixels.
 *
 * @param piece what it is
 * @param left the least x
 * @param top the least y
 * @param right the greatest x
 * @param bottom the greatest y
 * @param score the detector's confidence, from 0 to 1
 */
public record PieceBox(Piece piece, double left, double top, double right, double bottom, double score) {
    /** Checks that the box is not inside out and that the score is a probability. */
    public PieceBox {
        if (!(left <= right && top <= bottom && Double.isFinite(right - left + bottom - top))) {
            throw new IllegalArgumentException("a box runs from its left to its right and from its top to its bottom");
        }
        if (!(score >= 0 && score <= 1)) {
            throw new IllegalArgumentException("a box's score is between 0 and 1, not " + score);
        }
    }

    /** Returns the area that two boxes share, over the area that they cover together. */
    public double overlap(PieceBox other) {
        double shared = Math.max(0, Math.min(right, other.right) - Math.max(left, other.left))
                * Math.max(0, Math.min(bottom, other.bottom) - Math.max(top, other.top));
        return shared == 0 ? 0 : shared / (area() + other.area() - shared);
    }

    private double area() {
        return (right - left) * (bottom - top);
    }
}
