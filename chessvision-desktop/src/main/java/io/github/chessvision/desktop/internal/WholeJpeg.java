package io.github.chessvision.desktop.internal;

import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.internal.files.ImageFormat;
import io.github.chessvision.core.internal.files.ImageHeader;
import io.github.chessvision.core.internal.files.JpegFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Tells a JPEG that lacks only its end marker from one that is cut short, which decoders would fill up with grey. */
public final class WholeJpeg {
    private static final int THINNING = 64;

    private WholeJpeg() {}

    /** Returns a file with its end marker; throws {@code UnreadableInputException} if part of the picture is missing. */
    public static JpegFile of(byte[] file) {
        JpegFile jpeg = JpegFile.of(file);
        if (!jpeg.closed() && !decodesToTheEnd(jpeg.header())) {
            throw file[file.length - 1] == (byte) 0xD9 ? ImageFormat.JPEG.damaged() : ImageFormat.JPEG.truncated();
        }
        return jpeg;
    }

    /** Only decoding shows where the data ends, and of the decoders only the JDK's tells its caller. */
    private static boolean decodesToTheEnd(ImageHeader header) {
        ImageFiles.checkPixels(header.width(), header.height(), header.mostMegapixels());
        ImageReader reader = ImageIO.getImageReadersByFormatName("jpeg").next();
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        try (ImageInputStream stream = new MemoryCacheImageInputStream(new ByteArrayInputStream(
                header.content().array(), 0, header.content().limit()))) {
            reader.setInput(stream, true, true);
            ImageReadParam narrow = reader.getDefaultReadParam();
            narrow.setSourceSubsampling(THINNING, 1, 0, 0);
            reader.readRaster(0, narrow);
            return warnings.stream().noneMatch(warning -> warning.matches("(?is).*(premature|marker 0xd9 instead).*"));
        } catch (IOException | IllegalArgumentException e) {
            return false;
        } finally {
            reader.dispose();
        }
    }
}
