package io.github.chessvision.book.internal;

import io.github.chessvision.book.Book;
import io.github.chessvision.desktop.internal.BookFormats;
import java.nio.file.Path;

/** Tells the SDK, which works without this module too, which files are books. */
public final class BookService implements BookFormats {
    /** Called by the service loader. */
    public BookService() {}

    @Override
    public boolean isBook(byte[] file) {
        return Book.isBook(file);
    }

    @Override
    public boolean isBook(Path file) {
        return Book.isBook(file);
    }
}
