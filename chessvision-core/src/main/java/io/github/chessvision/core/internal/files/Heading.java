package io.github.chessvision.core.internal.files;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Knows the files of a format that only one command writes by how they begin.
 *
 * @param magic the first bytes, one a character
 * @param work what such a file is called
 */
public record Heading(String magic, String work) implements OutputFile.Author {
    /** A calibration profile of any version. */
    public static final Heading PROFILE = new Heading("chessvision-profile ", "a profile");

    @Override
    public boolean owns(Path file) throws IOException {
        if (Files.size(file) < magic.length()) {
            return false;
        }
        byte[] start = new byte[magic.length()];
        try (DataInputStream in = new DataInputStream(Files.newInputStream(file))) {
            in.readFully(start);
        }
        return new String(start, StandardCharsets.ISO_8859_1).equals(magic);
    }
}
