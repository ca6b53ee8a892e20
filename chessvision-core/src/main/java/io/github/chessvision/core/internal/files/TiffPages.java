package io.github.chessvision.core.internal.files;

import io.github.chessvision.core.image.ImageFiles;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** The pages of a TIFF or BigTIFF, each of which it gives as a plain TIFF of one page, for any decoder. Thread-safe. */
public final class TiffPages {
    private static final int SUBFILE_TYPE = 254;
    private static final int THUMBNAIL_OR_MASK = 5;
    private static final int LONG = 4;
    private static final int LONG8 = 16;

    /** The bytes of a value, by its type's number. */
    private static final int[] SIZES = {0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4, 0, 0, 8};

    /** The tags that say where the picture's data lies, with those that say how long it is: strips, tiles, a JPEG. */
    private static final Map<Integer, Integer> DATA = Map.of(273, 279, 324, 325, 513, 514);

    /** Tags above this one describe no pixel, and some point into the file. */
    private static final int LAST_PICTURE_TAG = 532;

    private static final int SUB_DIRECTORIES = 330;

    private final ByteBuffer file;
    private final int word;
    private final List<Integer> directories = new ArrayList<>();

    private record Field(int type, int count, ByteBuffer values) {
        long value(int index) {
            return number(values, index * SIZES[type], SIZES[type]);
        }
    }

    /** Finds the pages, leaving out thumbnails; throws {@code UnreadableInputException} if there is none. */
    public TiffPages(byte[] tiff) {
        file = ByteBuffer.wrap(tiff).order(tiff[0] == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        word = isBig(tiff) ? 8 : 4;
        Set<Long> seen = new HashSet<>();
        try {
            for (long at = number(file, word, word); at != 0 && seen.add(at); ) {
                // Kept before it is read, so that a page which is cut off is reported and not dropped.
                directories.add(Math.toIntExact(at));
                Field kind = fields((int) at).get(SUBFILE_TYPE);
                if (directories.size() > 1 && kind != null && (kind.value(0) & THUMBNAIL_OR_MASK) != 0) {
                    directories.remove(directories.size() - 1);
                }
                at = number(file, entry((int) at, entries((int) at)), word);
            }
        } catch (IndexOutOfBoundsException | ArithmeticException e) {
            // The chain ends where the file does.
        }
        if (directories.isEmpty()) {
            throw ImageFormat.TIFF.damaged();
        }
    }

    /** Returns whether a TIFF has BigTIFF's offsets of 64 bits. */
    static boolean isBig(byte[] tiff) {
        return tiff[2] + tiff[3] == '+';
    }

    /** Returns the number of pages. */
    public int count() {
        return directories.size();
    }

    /** Returns a page, counted from 0; throws {@code UnreadableInputException} if it is damaged. */
    public byte[] page(int index) {
        int directory = directories.get(index);
        try {
            return written(fields(directory));
        } catch (IndexOutOfBoundsException | ArithmeticException e) {
            throw ImageFormat.TIFF.damaged();
        }
    }

    private int entries(int directory) {
        return Math.toIntExact(number(file, directory, word == 8 ? 8 : 2));
    }

    private int entry(int directory, int index) {
        return Math.toIntExact(directory + (word == 8 ? 8 : 2) + index * (4 + 2L * word));
    }

    private SortedMap<Integer, Field> fields(int directory) {
        SortedMap<Integer, Field> fields = new TreeMap<>();
        // The tags are in rising order, so there can be no more of these than this.
        for (int i = 0; i < Math.min(entries(directory), LAST_PICTURE_TAG); i++) {
            int at = entry(directory, i);
            int tag = file.getChar(at);
            int type = file.getChar(at + 2);
            if (tag <= LAST_PICTURE_TAG && tag != SUB_DIRECTORIES && type < SIZES.length && SIZES[type] > 0) {
                int count = Math.toIntExact(number(file, at + 4, word));
                int length = Math.multiplyExact(count, SIZES[type]);
                int values = length <= word ? at + 4 + word : Math.toIntExact(number(file, at + 4 + word, word));
                fields.put(
                        tag,
                        new Field(type, count, Bytes.slice(file, values, length).order(file.order())));
            }
        }
        return fields;
    }

    private byte[] written(SortedMap<Integer, Field> fields) {
        List<ByteBuffer> parts = new ArrayList<>();
        long end = 8 + 2 + 12L * fields.size() + 4;
        ByteBuffer head = ByteBuffer.allocate((int) end).order(file.order());
        head.put(file.get(0)).put(file.get(1)).putChar('*').putInt(8).putChar((char) fields.size());
        parts.add(head);
        for (Map.Entry<Integer, Field> entry : fields.entrySet()) {
            Field field = entry.getValue();
            Field lengths = fields.get(DATA.getOrDefault(entry.getKey(), -1));
            if (lengths != null || field.type() == LONG8) {
                ByteBuffer numbers = ByteBuffer.allocate(4 * field.count()).order(file.order());
                for (int i = 0; i < field.count(); i++) {
                    numbers.putInt(4 * i, Math.toIntExact(lengths == null ? field.value(i) : end));
                    if (lengths != null) {
                        parts.add(
                                Bytes.slice(file, Math.toIntExact(field.value(i)), Math.toIntExact(lengths.value(i))));
                        end += lengths.value(i);
                    }
                }
                field = new Field(LONG, field.count(), numbers);
            }
            head.putChar((char) (int) entry.getKey())
                    .putChar((char) field.type())
                    .putInt(field.count());
            if (field.values().limit() <= 4) {
                head.put(ByteBuffer.allocate(4).put(field.values().duplicate()).array());
            } else {
                head.putInt((int) end);
                parts.add(field.values());
                end += field.values().limit();
            }
            ImageFiles.checkBytes(end);
        }
        ByteBuffer page = ByteBuffer.allocate((int) end);
        head.rewind();
        parts.forEach(part -> page.put(part.duplicate()));
        return page.array();
    }

    private static long number(ByteBuffer bytes, int at, int size) {
        return switch (size) {
            case 1 -> bytes.get(at) & 255;
            case 2 -> bytes.getChar(at);
            case 4 -> Integer.toUnsignedLong(bytes.getInt(at));
            default -> bytes.getLong(at);
        };
    }
}
