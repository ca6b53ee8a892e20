package io.github.chessvision.core.internal.files;

import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.image.Pixels;

/** By what factor, from 1 to 8, a file's picture is made smaller as it is decoded. */
public record Reduction(ImageHeader header, int factor) {
    /** Larger pictures are always reduced, which bounds the memory of one read to about 100 MB of heap. */
    public static final long MOST_PIXELS_KEPT = 36_000_000;

    /** Returns the reduction that leaves the longer side no shorter than wanted, if memory allows. */
    public static Reduction of(ImageHeader header, int wantedSide) {
        long pixels = header.width() * header.height();
        long side = Math.max(header.width(), header.height());
        int factor = 1;
        while (factor < 8 && (pixels / factor / factor > MOST_PIXELS_KEPT || side / factor / 2 >= wantedSide)) {
            factor *= 2;
        }
        return new Reduction(header, factor);
    }

    /** Returns whether a file is a photo, and not a screenshot or a scan, whose small boards need every pixel. */
    public static boolean suits(ImageHeader header) {
        return header.width() * header.height() > ImageDecoder.SCREEN_PIXELS
                || header.exif().count(TiffDirectory.CAMERA_MAKE) > 0;
    }

    /** Returns reduced, upright pixels with the size at which the file is displayed. */
    public DecodedImage displayed(Pixels pixels) {
        if (factor == 1) {
            return DecodedImage.whole(pixels);
        }
        int longer = (int) Math.max(header.width(), header.height());
        int shorter = (int) Math.min(header.width(), header.height());
        return pixels.width() >= pixels.height()
                ? new DecodedImage(pixels, longer, shorter)
                : new DecodedImage(pixels, shorter, longer);
    }
}
