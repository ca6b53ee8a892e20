package io.github.chessvision.opencv;

import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.files.ExifOrientation;
import io.github.chessvision.core.internal.files.ImageFormat;
import io.github.chessvision.core.internal.files.ImageHeader;
import io.github.chessvision.core.internal.files.Reduction;
import io.github.chessvision.core.internal.files.TiffDirectory;
import io.github.chessvision.desktop.internal.ImageIoDecoder;
import io.github.chessvision.opencv.internal.Mats;
import java.util.Set;
import org.opencv.core.Core;
import org.opencv.core.CvException;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;
import org.opencv.core.Size;
import org.opencv.imgcodecs.Imgcodecs;
import org.opencv.imgproc.Imgproc;

/** Decodes PNG, JPEG, WebP, TIFF, GIF and BMP, whatever the file is called. Transparency is laid over white. */
public final class OpenCvDecoder implements ImageDecoder {

    /** A TIFF's numbers for these colour models, and for this compression. */
    private static final Set<Long> CMYK_YCBCR_LAB = Set.of(5L, 6L, 8L);

    private static final int GREY = 1;
    private static final int OLD_JPEG = 6;

    /** Creates a decoder; OpenCV is loaded at its first use. */
    public OpenCvDecoder() {}

    @Override
    public DecodedImage decode(byte[] file, int wantedSide) {
        ImageFiles.checkBytes(file.length);
        ImageFormat format = ImageFormat.of(file);
        if (format == ImageFormat.GIF || format == ImageFormat.BMP) {
            return DecodedImage.whole(ImageIoDecoder.firstFrame(format, file));
        }
        Coded coded = Coded.of(format, file);
        ImageHeader header = coded.header();
        if (format == ImageFormat.TIFF && suitsTheJdk(header)) {
            return DecodedImage.whole(tiffByTheJdk(header));
        }

        return decode(
                coded,
                Reduction.suits(header) ? wantedSide : Integer.MAX_VALUE,
                header.exif().value(TiffDirectory.ORIENTATION, 0));
    }

    /** OpenCV prints what is wrong with a TIFF and drops a grey one's alpha, so it gets only those that the JDK cannot read. */
    private static boolean suitsTheJdk(ImageHeader header) {
        TiffDirectory tags = TiffDirectory.in(header.content());
        long colours = tags.value(TiffDirectory.COLOUR_MODEL, 0);
        long bits = tags.value(TiffDirectory.BITS_A_SAMPLE, 0);
        boolean beyondTheJdk = CMYK_YCBCR_LAB.contains(colours)
                || bits == Short.SIZE
                || bits == Integer.SIZE
                || tags.value(TiffDirectory.COMPRESSION, 0) == OLD_JPEG
                || header.width() * header.height() > Reduction.MOST_PIXELS_KEPT;
        return !beyondTheJdk || (colours <= GREY && header.hasAlpha());
    }

    private static Pixels tiffByTheJdk(ImageHeader header) {
        Pixels stored =
                ImageIoDecoder.firstFrame(ImageFormat.TIFF, header.content().array());
        return ExifOrientation.applied(
                stored, TiffDirectory.in(header.content()).value(TiffDirectory.ORIENTATION, 0));
    }

    /** Decodes a JPEG or JPEG 2000 that a document holds and places by itself, so that it is never turned. */
    public Pixels decodeEmbedded(byte[] jpeg, int wantedSide) {
        ImageFormat format = jpeg.length > 1 && jpeg[1] == (byte) 0xD8 ? ImageFormat.JPEG : ImageFormat.JPEG2000;
        return decode(Coded.of(format, jpeg), wantedSide, 1).pixels();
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

    private static DecodedImage decode(Coded coded, int wantedSide, long orientation) {
        ImageFormat format = coded.format();
        ImageHeader header = coded.header();
        boolean jpeg = format == ImageFormat.JPEG;
        ImageFiles.checkPixels(header.width(), header.height(), header.mostMegapixels());
        // A JPEG spends at least one bit on every block of 8 x 8 pixels; libjpeg would make up the missing ones.
        if (jpeg
                && header.width() * header.height() / 64 > 8L * header.content().limit()) {
            throw format.damaged();
        }
        Reduction reduced = Reduction.of(header, jpeg ? wantedSide : Integer.MAX_VALUE);
        int reduction = reduced.factor();
        try (Mats mats = new Mats()) {
            Mat image = mats.own(Imgcodecs.imdecode(coded.in(mats), flags(header, jpeg ? reduction : 1)));
            if (image.empty()) {
                throw format.damaged();
            }
            header.transparentGrey().ifPresent(level -> whiten(image, level, mats));
            if (!jpeg && reduction > 1) {
                Imgproc.resize(image, image, new Size(), 1.0 / reduction, 1.0 / reduction, Imgproc.INTER_AREA);
            }
            toOpaqueRgb(image, mats);
            turnUpright(image, orientation);
            return reduced.displayed(Mats.pixels(image));
        } catch (CvException e) {
            throw String.valueOf(e.getMessage()).contains("Insufficient memory")
                    ? new UnreadableInputException("too large for the memory that is free", e)
                    : format.damaged();
        }
    }

    /** OpenCV passes over the one transparent level that a grey PNG may have. */
    private static void whiten(Mat grey, int level, Mats mats) {
        Mat transparent = mats.empty();
        Core.inRange(grey, Scalar.all(level), Scalar.all(level), transparent);
        grey.setTo(Scalar.all(0xFFFF), transparent).release();
    }

    private static int flags(ImageHeader header, int reduction) {
        if (header.hasAlpha()) {
            return Imgcodecs.IMREAD_UNCHANGED;
        }
        return Imgcodecs.IMREAD_IGNORE_ORIENTATION
                | switch (reduction) {
                    case 2 -> Imgcodecs.IMREAD_REDUCED_COLOR_2;
                    case 4 -> Imgcodecs.IMREAD_REDUCED_COLOR_4;
                    case 8 -> Imgcodecs.IMREAD_REDUCED_COLOR_8;
                    default -> Imgcodecs.IMREAD_COLOR;
                };
    }

    private static void toOpaqueRgb(Mat image, Mats mats) {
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

    /** Applies an EXIF orientation: 5 to 8 swap the axes, then each four are as is, mirrored, half turned, upended. */
    private static void turnUpright(Mat image, long orientation) {
        if (orientation < 2 || orientation > 8) {
            return;
        }
        if (orientation > 4) {
            Core.transpose(image, image);
        }
        switch ((int) (orientation - 1) % 4) {
            case 1 -> Core.flip(image, image, 1);
            case 2 -> Core.flip(image, image, -1);
            case 3 -> Core.flip(image, image, 0);
            default -> {}
        }
    }
}
