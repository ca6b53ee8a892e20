package io.github.chessvision.core.image;

/** Resamples pictures. Implementations are thread-safe. */
@FunctionalInterface
public interface Rectifier {
    /** The grey level of whatever a view shows beyond the picture's edge. */
    int OUTSIDE = 128;

    /**
     * Returns a view of a picture, smoothed where it shrinks.
     *
     * @param viewToImage where each point of the view lies in the picture
     */
    Pixels warp(Pixels image, Homography viewToImage, int width, int height);
}
