package io.github.chessvision.nets;

import io.github.chessvision.core.image.Pixels;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** An input or output of a net: a shape, and its numbers with the last axis running fastest. */
public final class Tensor {
    /** What each number is. */
    public enum Type {
        UINT8,
        FLOAT32
    }

    private final Type type;
    private final long[] shape;
    private final List<ByteBuffer> bytes;
    private final float[] floats;

    private Tensor(Type type, List<ByteBuffer> bytes, float[] floats, long... shape) {
        long count = floats.length;
        for (ByteBuffer part : bytes) {
            count += part.remaining();
        }
        if (count != Arrays.stream(shape).reduce(1, (a, b) -> a * b)) {
            throw new IllegalArgumentException(count + " numbers do not have the shape " + text(shape));
        }
        this.type = type;
        this.shape = shape.clone();
        this.bytes = bytes;
        this.floats = floats;
    }

    /** Wraps floats without copying them. */
    public static Tensor ofFloats(float[] values, long... shape) {
        return new Tensor(Type.FLOAT32, List.of(), values, shape);
    }

    /** Wraps unsigned bytes without copying them. */
    public static Tensor ofBytes(byte[] values, long... shape) {
        return new Tensor(Type.UINT8, List.of(ByteBuffer.wrap(values)), new float[0], shape);
    }

    /** Wraps a batch of pictures of one size, as bytes of the shape (pictures, height, width, 3). */
    public static Tensor ofPictures(List<Pixels> pictures) {
        List<ByteBuffer> parts = new ArrayList<>();
        pictures.forEach(picture -> parts.add(picture.rgb()));
        Pixels first = pictures.get(0);
        return new Tensor(Type.UINT8, parts, new float[0], pictures.size(), first.height(), first.width(), 3);
    }

    /** Returns what each number is. */
    public Type type() {
        return type;
    }

    /** Returns the size of each axis. */
    public long[] shape() {
        return shape.clone();
    }

    /** Returns whether it has these sizes, leaving aside axes of size 1. */
    public boolean is(long... sizes) {
        return Arrays.equals(squeezed(shape), squeezed(sizes));
    }

    private static long[] squeezed(long[] sizes) {
        return Arrays.stream(sizes).filter(size -> size != 1).toArray();
    }

    /** Returns the numbers of a tensor of floats, not copied. */
    public float[] values() {
        if (type != Type.FLOAT32) {
            throw new IllegalStateException("expected floats, but found " + this);
        }
        return floats;
    }

    /** Returns how many bytes {@link #copyTo} writes. */
    public int byteSize() {
        return Float.BYTES * floats.length
                + bytes.stream().mapToInt(ByteBuffer::remaining).sum();
    }

    /** Writes the numbers from a buffer's position on, in its byte order, and leaves the position where it was. */
    public void copyTo(ByteBuffer memory) {
        memory.asFloatBuffer().put(floats);
        ByteBuffer rest = memory.duplicate();
        bytes.forEach(part -> rest.put(part.duplicate()));
    }

    /** Returns a shape as {@code (1, 13, 8, 8)}. */
    public static String text(long... shape) {
        return Arrays.toString(shape).replace('[', '(').replace(']', ')');
    }

    @Override
    public String toString() {
        return type.name().toLowerCase(Locale.ROOT) + " of shape " + text(shape);
    }
}
