package io.github.chessvision.book.internal.source;

import io.github.chessvision.book.internal.page.LaidOutPage;
import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.ImageDecoder;
import java.io.IOException;
import java.util.Optional;

/** The pages of an open book of some format. Implementations are thread-safe. */
public interface Pages extends AutoCloseable {
    /**
     * A page that has been read.
     *
     * @param content its boards and text
     * @param error why some of it is missing, if it is
     */
    record Page(LaidOutPage content, Optional<String> error) {}

    /** Returns the number of pages. */
    int count();

    /** Reads a page, counted from 1. */
    Page read(int number, PictureReader pictures) throws IOException;

    /** Returns the picture of a board of a page that has been read, both counted from 1, sized in its corners' units. */
    DecodedImage picture(int number, int board, ImageDecoder decoder) throws IOException;

    @Override
    void close();
}
