package io.github.chessvision.android;

import android.graphics.Bitmap;
import android.graphics.BitmapFactory;
import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.files.ImageFormat;
import io.github.chessvision.core.internal.files.ImageHeader;
import io.github.chessvision.core.internal.files.Reduction;
import io.github.chessvision.core.internal.files.TiffDirectory;
import io.github.chessvision.core.internal.files.UprightRows;
import java.nio.ByteBuffer;

/** Decodes whatever the device does. {@link BitmapFactory} would ignore EXIF, and fill up a file that is cut short. */
final class BitmapDecoder implements ImageDecoder {
    @Override
    public DecodedImage decode(byte[] file, int wantedSide) {
        ImageFiles.checkBytes(file.length);
        ImageHeader header = header(file);
        ImageFiles.checkPixels(header.width(), header.height(), header.mostMegapixels());
        Reduction reduction = Reduction.of(header, Reduction.suits(header) ? wantedSide : Integer.MAX_VALUE);
        BitmapFactory.Options options = new BitmapFactory.Options();
        options.inSampleSize = reduction.factor();
        Bitmap bitmap = BitmapFactory.decodeByteArray(
                header.content().array(), 0, header.content().limit(), options);
        if (bitmap == null) {
            throw new UnreadableInputException("the image file is damaged or truncated");
        }
        try {
            return reduction.displayed(
                    UprightRows.turned(AndroidPixels.of(bitmap), header.exif().value(TiffDirectory.ORIENTATION, 0)));
        } finally {
            bitmap.recycle();
        }
    }

    private static ImageHeader header(byte[] file) {
        BitmapFactory.Options bounds = new BitmapFactory.Options();
        bounds.inJustDecodeBounds = true;
        BitmapFactory.decodeByteArray(file, 0, file.length, bounds);
        if (bounds.outWidth <= 0) {
            throw new UnreadableInputException(
                    file.length == 0 ? "the file is empty" : "damaged, or not an image that this device decodes");
        }
        return switch (String.valueOf(bounds.outMimeType)) {
            case "image/jpeg" -> ImageHeader.read(ImageFormat.JPEG, file);
            case "image/png" -> ImageHeader.read(ImageFormat.PNG, file);
            case "image/webp" -> ImageHeader.read(ImageFormat.WEBP, file);
            default ->
                new ImageHeader(
                        bounds.outWidth,
                        bounds.outHeight,
                        ImageFiles.MOST_MEGAPIXELS,
                        false,
                        TiffDirectory.NONE,
                        ByteBuffer.wrap(file));
        };
    }
}
