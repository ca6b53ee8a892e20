package io.github.chessvision.opencv;

import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.files.ImageFormat;
import io.github.chessvision.core.internal.files.ImageHeader;
import io.github.chessvision.core.internal.files.JpegFile;
import io.github.chessvision.core.internal.files.Reduction;
import io.github.chessvision.core.internal.files.TiffDirectory;
import io.github.chessvision.core.internal.files.UprightRows;
import io.github.chessvision.desktop.internal.JavaDecoder;
import io.github.chessvision.opencv.internal.Mats;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.opencv.core.Core;
import org.opencv.core.CvException;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Size;
import org.opencv.imgcodecs.Imgcodecs;
import org.opencv.imgproc.Imgproc;

/** Decodes PNG, JPEG, WebP, TIFF, GIF and BMP, whatever the file is called. Transparency is laid over white. */
public final class OpenCvDecoder implements ImageDecoder {

    private static final JavaDecoder IN_JAVA = new JavaDecoder(OpenCvDecoder::decodeUsualJpeg);

    /** Creates a decoder; OpenCV is loaded at its first use. */
    public OpenCvDecoder() {}

    @Override
    public DecodedImage decode(byte[] file, int wantedSide) {
        ImageFiles.checkBytes(file.length);
        ImageFormat format = ImageFormat.of(file);
        return format == ImageFormat.WEBP
                ? decode(format, ImageHeader.read(format, file))
                : IN_JAVA.decode(file, wantedSide);
    }

    /** Decodes a JPEG or JPEG 2000 that a document holds and places by itself, so that it is never turned. */
    public Pixels decodeEmbedded(byte[] jpeg, int wantedSide) {
        return JavaDecoder.isJpeg(jpeg)
                ? IN_JAVA.decodeEmbedded(jpeg, wantedSide)
                : decode(ImageFormat.JPEG2000, ImageHeader.read(ImageFormat.JPEG2000, jpeg))
                        .pixels();
    }

    /** Returns whether a file that begins with these 12 bytes is of a format that is decoded here. */
    public static boolean recognises(byte[] start) {
        try {
            ImageFormat.of(start);
            return true;
        } catch (UnreadableInputException e) {
            return false;
        }
    }

    /** libjpeg is a quarter quicker than the decoder in Java at full and half size, and slower below that. */
    private static Optional<Pixels> decodeUsualJpeg(JpegFile jpeg, int reduction) {
        Optional<ByteBuffer> quiet = reduction <= 2 ? QuietJpeg.of(jpeg) : Optional.empty();
        if (quiet.isEmpty()) {
            return Optional.empty();
        }
        try (Mats mats = new Mats()) {
            Mat image = decoded(
                    quiet.get(), reduction == 2 ? Imgcodecs.IMREAD_REDUCED_COLOR_2 : Imgcodecs.IMREAD_COLOR, mats);
            if (image.empty()) {
                return Optional.empty();
            }
            toOpaqueRgb(image, mats);
            return Optional.of(Mats.pixels(image));
        } catch (CvException e) {
            return Optional.empty();
        }
    }

    @SuppressWarnings("ByteBufferBackingArray")
    private static Mat decoded(ByteBuffer file, int flags, Mats mats) {
        Mat bytes = mats.own(new Mat(1, file.limit(), CvType.CV_8U));
        bytes.put(0, 0, file.array());
        return mats.own(Imgcodecs.imdecode(bytes, flags));
    }

    private static DecodedImage decode(ImageFormat format, ImageHeader header) {
        ImageFiles.checkPixels(header.width(), header.height(), header.mostMegapixels());
        Reduction reduction = Reduction.of(header, Integer.MAX_VALUE);
        try (Mats mats = new Mats()) {
            int flags = header.hasAlpha()
                    ? Imgcodecs.IMREAD_UNCHANGED
                    : Imgcodecs.IMREAD_IGNORE_ORIENTATION | Imgcodecs.IMREAD_COLOR;
            Mat image = decoded(header.content(), flags, mats);
            if (image.empty()) {
                throw format.damaged();
            }
            if (reduction.factor() > 1) {
                double scale = 1.0 / reduction.factor();
                Imgproc.resize(image, image, new Size(), scale, scale, Imgproc.INTER_AREA);
            }
            toOpaqueRgb(image, mats);
            return reduction.displayed(
                    UprightRows.turned(Mats.pixels(image), header.exif().value(TiffDirectory.ORIENTATION, 0)));
        } catch (CvException e) {
            throw String.valueOf(e.getMessage()).contains("Insufficient memory")
                    ? new UnreadableInputException("too large for the memory that is free", e)
                    : format.damaged();
        }
    }

    static void toOpaqueRgb(Mat image, Mats mats) {
        if (image.depth() != CvType.CV_8U) {
            image.convertTo(image, CvType.CV_8U, image.depth() == CvType.CV_16U ? 1.0 / 257 : 255);
        }
        if (image.channels() < 4) {
            Imgproc.cvtColor(image, image, image.channels() == 1 ? Imgproc.COLOR_GRAY2RGB : Imgproc.COLOR_BGR2RGB);
            return;
        }
        Mat alpha = mats.empty();
        Core.extractChannel(image, alpha, 3);
        Imgproc.cvtColor(image, image, Imgproc.COLOR_BGRA2RGB);
        Core.bitwise_not(alpha, alpha);
        if (Core.countNonZero(alpha) > 0) {
            // Over white, it is the ink (255 less the colour) that fades with the alpha.
            Core.bitwise_not(alpha, alpha);
            Imgproc.cvtColor(alpha, alpha, Imgproc.COLOR_GRAY2RGB);
            Core.bitwise_not(image, image);
            Core.multiply(image, alpha, image, 1.0 / 255);
            Core.bitwise_not(image, image);
        }
    }
}
