package io.github.chessvision.opencv;

import io.github.chessvision.core.internal.files.ImageFormat;
import io.github.chessvision.core.internal.files.ImageHeader;
import io.github.chessvision.core.internal.files.JpegFile;
import io.github.chessvision.desktop.internal.WholeJpeg;
import io.github.chessvision.opencv.internal.Mats;
import org.opencv.core.CvType;
import org.opencv.core.Mat;

/**
 * A checked file, as OpenCV is to get it.
 *
 * @param padded whether zeros take the place of a JPEG's end marker
 */
record Coded(ImageFormat format, ImageHeader header, boolean padded) {
    /**
     * libjpeg prints a warning, which cannot be turned off, if damaged data ends before or after the end marker. It is
     * silent if it never meets one, and passes over a bad code so long as 512 bytes a block remain.
     */
    private static final byte[] PADDING = new byte[8192];

    static Coded of(ImageFormat format, byte[] file) {
        if (format != ImageFormat.JPEG) {
            return new Coded(format, ImageHeader.read(format, file), false);
        }
        JpegFile jpeg = WholeJpeg.of(file);
        return new Coded(format, jpeg.header(), jpeg.oneScan());
    }

    Mat in(Mats mats) {
        int length = header.content().limit() - (padded ? 2 : 0);
        Mat bytes = mats.own(new Mat(1, length + (padded ? PADDING.length : 0), CvType.CV_8U));
        bytes.put(0, 0, header.content().array(), 0, length);
        if (padded) {
            bytes.put(0, length, PADDING);
        }
        return bytes;
    }
}
