package io.github.chessvision.cli.web;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary file that only its owner can read, and that closing deletes. */
record Upload(Path file) implements AutoCloseable {
    /** Two hours from a phone's camera at 1080p. */
    static final long MOST_BYTES = 16L << 30;

    static Upload create() throws IOException {
        return new Upload(Files.createTempFile("chessvision-upload", null));
    }

    @Override
    public void close() {
        // Windows keeps a file that is still open.
        if (!file.toFile().delete() && Files.exists(file)) {
            file.toFile().deleteOnExit();
        }
    }
}
