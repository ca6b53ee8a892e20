package io.github.chessvision.core.image;

/**
 * A decoded picture, perhaps smaller than the file's.
 *
 * @param pixels the picture, upright
 * @param width the width of the file's picture as displayed
 * @param height the height of the file's picture as displayed
 */
public record DecodedImage(Pixels pixels, int width, int height) {
    /** Returns a picture that has not been reduced. */
    public static DecodedImage whole(Pixels pixels) {
        return new DecodedImage(pixels, pixels.width(), pixels.height());
    }

    /** Returns whether the file holds more detail than the pixels. */
    public boolean isReduced() {
        return pixels.width() < width;
    }

    /** Returns the map from the pixels to the picture as displayed. */
    public Homography toDisplayed() {
        return Homography.scaling((double) width / pixels.width(), (double) height / pixels.height(), 0, 0);
    }
}
