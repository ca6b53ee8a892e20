package io.github.chessvision.book.internal.source;

import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.files.ImageFormat;
import io.github.chessvision.core.internal.files.TiffPages;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The formats that have pages, told apart by their content. */
public enum BookFormat {
    PDF,
    EPUB,
    /** Only with several pages; one alone is a picture. */
    TIFF;

    /** How far into a file its PDF header may stand, by the format's rules. */
    private static final int HEADER_REACH = 1024;

    /** Returns the format of a file's bytes, if they are a book's. */
    public static Optional<BookFormat> of(byte[] file) {
        return imageFormat(file).isPresent()
                ? Optional.of(TIFF).filter(tiff -> isTiff(file) && hasPages(file))
                : byHeader(new String(file, 0, Math.min(file.length, HEADER_REACH), StandardCharsets.ISO_8859_1));
    }

    /** Returns the format of a regular, readable file, if it is a book. */
    public static Optional<BookFormat> of(Path file) {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try (InputStream stream = Files.newInputStream(file)) {
            byte[] start = stream.readNBytes(HEADER_REACH);
            return of(isTiff(start) ? ImageFiles.read(file) : start);
        } catch (IOException | UnreadableInputException e) {
            // Whoever reads it as a picture will say why that fails.
            return Optional.empty();
        }
    }

    private static Optional<BookFormat> byHeader(String start) {
        if (start.startsWith("PK\3\4")) {
            // An EPUB should begin with its media type, but one that was zipped by hand begins with any of its files.
            return Optional.of(EPUB)
                    .filter(epub -> start.matches("(?s).*(?:epub\\+zip|mimetype|OEBPS/|EPUB/|container\\.xml).*")
                            && !start.contains("vnd.oasis"));
        }
        return Optional.of(PDF).filter(pdf -> start.contains("%PDF-"));
    }

    private static Optional<ImageFormat> imageFormat(byte[] start) {
        try {
            return Optional.of(ImageFormat.of(start));
        } catch (UnreadableInputException e) {
            return Optional.empty();
        }
    }

    private static boolean isTiff(byte[] start) {
        return imageFormat(start).equals(Optional.of(ImageFormat.TIFF));
    }

    private static boolean hasPages(byte[] tiff) {
        try {
            return new TiffPages(tiff).count() > 1;
        } catch (UnreadableInputException e) {
            return false;
        }
    }
}
