package io.github.chessvision.core.internal.files;

import io.github.chessvision.core.image.UnreadableInputException;
import java.nio.charset.StandardCharsets;

/** The formats that are decoded here, told apart by their first bytes. */
public enum ImageFormat {
    JPEG,
    /** Only within documents. */
    JPEG2000,
    PNG,
    WEBP,
    TIFF,
    GIF,
    BMP;

    public static ImageFormat of(byte[] file) {
        String start = new String(file, 0, Math.min(file.length, 12), StandardCharsets.ISO_8859_1);
        if (start.startsWith("\377\330\377")) {
            return JPEG;
        } else if (start.startsWith("\211PNG")) {
            return PNG;
        } else if (start.startsWith("RIFF") && start.startsWith("WEBP", 8)) {
            return WEBP;
        } else if (start.startsWith("II*\0")
                || start.startsWith("MM\0*")
                || start.startsWith("II+\0")
                || start.startsWith("MM\0+")) {
            return TIFF;
        } else if (start.startsWith("GIF8")) {
            return GIF;
        } else if (start.startsWith("BM") && start.contains("\0")) {
            // A text may begin with these two letters, but has no zero after them.
            return BMP;
        }
        throw new UnreadableInputException(whyNot(start));
    }

    private static String whyNot(String start) {
        if (start.isEmpty()) {
            return "the file is empty";
        } else if (start.startsWith("%PDF")) {
            return "this is a PDF, not an image; read it as a book, with chessvision-books";
        } else if (start.matches("(?s).{4}ftyp(hei.|mif1|avi[fs])")) {
            return "HEIC and AVIF need the HeifDecoder of chessvision-video";
        } else if (start.startsWith("ftyp", 4)) {
            return "this is a video, not an image";
        } else if (start.startsWith("PK\3\4") || start.startsWith("\320\317\021\340") || start.startsWith("{\\rtf")) {
            return "a Word, Office or ZIP file is not read, only PNG, JPEG, WebP, GIF, BMP, TIFF, PDF and EPUB; save a document as PDF";
        }
        return "not a PNG, JPEG, WebP, GIF, BMP or TIFF image, nor a PDF or EPUB";
    }

    public UnreadableInputException truncated() {
        return new UnreadableInputException("the " + this + " file is truncated");
    }

    public UnreadableInputException damaged() {
        return new UnreadableInputException("the " + this + " file is damaged or truncated");
    }
}
