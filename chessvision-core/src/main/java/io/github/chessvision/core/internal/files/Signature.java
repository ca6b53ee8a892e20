package io.github.chessvision.core.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.zip.CRC32;

/**
 * A comment near a file's end with the command that wrote it and a checksum of all before. So a command knows its own
 * output again, and leaves it alone once the user has edited it.
 *
 * @param command such as {@code analyse} or {@code lab eval}
 */
public record Signature(String command) implements OutputFile.Author {
    /**
     * How a format takes a comment.
     *
     * @param closing how many of the file's bytes must stay last
     */
    private record Format(int closing, UnaryOperator<String> comment) {}

    private static Format format(Path file) {
        return switch (FileNames.extension(file)) {
            case "png" -> new Format(12, words -> pngChunk("tEXtComment\0" + words));
            case "jpg", "jpeg" -> new Format(2, words -> "\377\376\0" + (char) (words.length() + 2) + words);
            case "mp4", "mov" -> new Format(0, words -> number(words.length() + 8) + "free" + words);
            case "mkv" -> new Format(0, words -> "\354" + (char) (0x80 | words.length()) + words);
            case "svg", "html" -> new Format(0, words -> "<!-- " + words + " -->\n");
            case "json" -> new Format("\n}".length(), words -> ",\n  \"signature\": \"" + words + "\"");
            case "properties" -> new Format(0, words -> "# " + words + "\n");
            case "pgn" -> new Format(0, words -> "% " + words + "\n");
            case "pdf" -> new Format("%%EOF\n".length(), words -> "% " + words + "\n");
            default -> new Format(0, words -> "");
        };
    }

    private static String pngChunk(String nameAndData) {
        CRC32 sum = new CRC32();
        sum.update(nameAndData.getBytes(ISO_8859_1));
        return number(nameAndData.length() - 4) + nameAndData + number((int) sum.getValue());
    }

    private static String number(int value) {
        return new String(ByteBuffer.allocate(4).putInt(value).array(), ISO_8859_1);
    }

    private byte[] comment(Format format, long checksum) {
        return format.comment()
                .apply(String.format(Locale.ROOT, "Written by chessvision %s, %08x", command, checksum))
                .getBytes(ISO_8859_1);
    }

    @Override
    public String work() {
        return "as 'chessvision " + command + "' wrote it";
    }

    /** Signs PNG, JPEG, MP4, MOV, MKV, SVG, HTML, PGN, PDF, properties and an indented JSON object; nothing else. */
    @Override
    public void sign(Path draft) throws IOException {
        Format format = format(draft);
        try (RandomAccessFile file = new RandomAccessFile(draft.toFile(), "rw")) {
            long end = file.length() - format.closing();
            byte[] comment = comment(format, checksum(file, end));
            byte[] closing = new byte[format.closing()];
            file.readFully(closing);
            file.seek(end);
            file.write(comment);
            file.write(closing);
        }
    }

    @Override
    public boolean owns(Path existing) throws IOException {
        Format format = format(existing);
        byte[] found = comment(format, 0);
        try (RandomAccessFile file = new RandomAccessFile(existing.toFile(), "r")) {
            long end = file.length() - format.closing() - found.length;
            if (found.length == 0 || end < 0) {
                return false;
            }
            byte[] expected = comment(format, checksum(file, end));
            file.readFully(found);
            return Arrays.equals(found, expected);
        }
    }

    private static long checksum(RandomAccessFile file, long length) throws IOException {
        CRC32 sum = new CRC32();
        byte[] chunk = new byte[1 << 16];
        for (long left = length; left > 0; left -= chunk.length) {
            int count = (int) Math.min(left, chunk.length);
            file.readFully(chunk, 0, count);
            sum.update(chunk, 0, count);
        }
        return sum.getValue();
    }
}
