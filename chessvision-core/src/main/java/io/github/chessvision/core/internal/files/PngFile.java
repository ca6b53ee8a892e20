package io.github.chessvision.core.internal.files;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;

/** A PNG whose chunks are all there, and have the right checksums. */
public record PngFile(ImageHeader header, List<Chunk> chunks) {
    private static final int FIRST_CHUNK = 8;
    private static final int DEPTH = 24;
    private static final int COLOUR_TYPE = 25;
    private static final int INTERLACING = 28;

    /** A chunk's name and data. */
    public record Chunk(String name, ByteBuffer data) {}

    /** Walks a file's chunks; throws {@code UnreadableInputException} if they are broken. */
    public static PngFile of(byte[] file) {
        try {
            return walk(file);
        } catch (IndexOutOfBoundsException e) {
            throw ImageFormat.PNG.truncated();
        }
    }

    private static PngFile walk(byte[] file) {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        List<Chunk> chunks = new ArrayList<>();
        TiffDirectory exif = TiffDirectory.NONE;
        boolean hasAlpha = (bytes.get(COLOUR_TYPE) & 4) != 0;
        boolean hasData = false;
        String name = "";
        for (int at = FIRST_CHUNK; !name.equals("IEND"); ) {
            ByteBuffer data = Bytes.slice(bytes, at + 8, bytes.getInt(at));
            name = ImageHeader.name(file, at + 4);
            if (!isOptional(name)) {
                CRC32 checksum = new CRC32();
                checksum.update(file, at + 4, data.limit() + 4);
                if ((int) checksum.getValue() != bytes.getInt(at + 8 + data.limit())) {
                    throw ImageFormat.PNG.damaged();
                }
                chunks.add(new Chunk(name, data));
            } else if (name.equals("eXIf")) {
                exif = TiffDirectory.in(data);
            }
            hasAlpha |= name.equals("tRNS");
            hasData |= name.equals("IDAT");
            at += data.limit() + 12;
        }
        if (!ImageHeader.name(file, 12).equals("IHDR") || !hasData) {
            throw ImageFormat.PNG.damaged();
        }
        int limit = ImageHeader.limit(hasAlpha, file[DEPTH]);
        return new PngFile(new ImageHeader(bytes.getInt(16), bytes.getInt(20), limit, hasAlpha, exif, bytes), chunks);
    }

    /** Viewers bear with a wrong checksum in a chunk that they can do without, as its small first letter says. */
    private static boolean isOptional(String name) {
        return Character.isLowerCase(name.charAt(0))
                && !name.equals("tRNS")
                && name.chars().allMatch(letter -> letter < 128 && Character.isLetter(letter));
    }

    /** Returns the bits to a sample. */
    public int depth() {
        return header.content().get(DEPTH);
    }

    public int colourType() {
        return header.content().get(COLOUR_TYPE);
    }

    public boolean isInterlaced() {
        return header.content().get(INTERLACING) != 0;
    }

    /** Returns the data of all chunks of a name, followed by so many zeros. */
    public ByteBuffer joined(String name, int zeros) {
        int length = zeros;
        for (Chunk chunk : chunks) {
            length += chunk.name().equals(name) ? chunk.data().limit() : 0;
        }
        ByteBuffer joined = ByteBuffer.allocate(length);
        for (Chunk chunk : chunks) {
            if (chunk.name().equals(name)) {
                joined.put(chunk.data().duplicate());
            }
        }
        return joined;
    }
}
