package io.github.chessvision.book.internal.source;

import io.github.chessvision.book.internal.page.LaidOutPage;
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

    @Override
    void close();
}
