package io.github.chessvision.desktop.internal;

import java.nio.file.Path;

/** The service by which the SDK knows that chessvision-books is there, and which files are for it. */
public interface BookFormats {
    /** Returns whether the bytes of a file are a book's. */
    boolean isBook(byte[] file);

    /** Returns whether a path is a regular, readable file that is a book. */
    boolean isBook(Path file);
}
