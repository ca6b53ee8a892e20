package io.github.chessvision.cli.web;

import com.google.gson.JsonObject;
import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.opencv.BufferedImages;
import java.util.Base64;

/**
 * A picture as the page shows it: our decoding and not the browser's, which may lack the format or turn it otherwise.
 * The width and height are in the units of its boards' corners.
 */
record Preview(String url, int width, int height) {
    /** Shrinks a picture until its longer side has at most so many pixels. */
    static Preview of(DecodedImage image, int side, Rectifier rectifier) {
        Pixels pixels = image.pixels();
        double shrink = Math.max(pixels.width(), pixels.height()) / (double) side;
        Pixels small = shrink <= 1
                ? pixels
                : rectifier.warp(
                        pixels,
                        Homography.scaling(shrink, shrink, 0, 0),
                        Math.max(1, (int) (pixels.width() / shrink)),
                        Math.max(1, (int) (pixels.height() / shrink)));
        byte[] jpeg = BufferedImages.encode(BufferedImages.of(small), "jpeg");
        return new Preview(
                "data:image/jpeg;base64," + Base64.getEncoder().encodeToString(jpeg), image.width(), image.height());
    }

    JsonObject json() {
        JsonObject json = new JsonObject();
        json.addProperty("url", url);
        json.addProperty("width", width);
        json.addProperty("height", height);
        return json;
    }
}
