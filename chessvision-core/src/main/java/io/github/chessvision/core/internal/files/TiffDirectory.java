package io.github.chessvision.core.internal.files;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The first directory of a TIFF file, or of the EXIF block that other formats borrow from TIFF. */
public final class TiffDirectory {
    static final int WIDTH = 256;
    static final int HEIGHT = 257;
    public static final int BITS_A_SAMPLE = 258;
    public static final int COMPRESSION = 259;
    public static final int COLOUR_MODEL = 262;
    public static final int CAMERA_MAKE = 271;
    static final int STRIP_OFFSETS = 273;
    public static final int ORIENTATION = 274;
    static final int STRIP_LENGTHS = 279;
    public static final int PREDICTOR = 317;
    public static final int TILE_WIDTH = 322;
    static final int TILE_OFFSETS = 324;
    static final int TILE_LENGTHS = 325;
    public static final int EXTRA_SAMPLES = 338;

    /** A directory with no tags. */
    public static final TiffDirectory NONE = new TiffDirectory(ByteBuffer.allocate(0), 0, 0);

    private static final int ENTRY_BYTES = 12;
    private static final int SHORT_TYPE = 3;

    private final ByteBuffer block;
    private final int firstEntry;
    private final int entries;

    private TiffDirectory(ByteBuffer block, int firstEntry, int entries) {
        this.block = block;
        this.firstEntry = firstEntry;
        this.entries = entries;
    }

    /** Finds the directory. A broken one counts as {@link #NONE}, since viewers show a picture with broken EXIF. */
    public static TiffDirectory in(ByteBuffer block) {
        if (block.limit() < 8) {
            return NONE;
        }
        block.order(block.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        int start = block.getInt(4);
        if (start < 8 || start > block.limit() - 2) {
            return NONE;
        }
        int entries = block.getChar(start);
        return start + 2 + (long) entries * ENTRY_BYTES > block.limit()
                ? NONE
                : new TiffDirectory(block, start + 2, entries);
    }

    /** Returns how many values a tag has; 0 if it is absent. */
    public int count(int tag) {
        int entry = find(tag);
        return entry < 0 ? 0 : block.getInt(entry + 4);
    }

    /** Returns one of a tag's whole numbers; -1 if it is absent or lies outside the block. */
    public long value(int tag, int index) {
        int entry = find(tag);
        if (entry < 0) {
            return -1;
        }
        long size = block.getChar(entry + 2) == SHORT_TYPE ? 2 : 4;
        long values = size * block.getInt(entry + 4) <= 4 ? entry + 8 : block.getInt(entry + 8);
        long at = values + size * index;
        if (at < 0 || at + size > block.limit()) {
            return -1;
        }
        return size == 2 ? block.getChar((int) at) : Integer.toUnsignedLong(block.getInt((int) at));
    }

    /** Returns a copy of the block in which a tag, which must be there, has one other value. */
    public ByteBuffer copyWith(int tag, int value) {
        ByteBuffer copy = ByteBuffer.allocate(block.limit()).put(Bytes.slice(block, 0, block.limit()));
        return copy.order(block.order())
                .putChar(find(tag) + 2, (char) SHORT_TYPE)
                .putChar(find(tag) + 8, (char) value);
    }

    private int find(int tag) {
        for (int i = 0; i < entries; i++) {
            if (block.getChar(firstEntry + i * ENTRY_BYTES) == tag) {
                return firstEntry + i * ENTRY_BYTES;
            }
        }
        return -1;
    }
}
