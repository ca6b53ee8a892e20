package io.github.chessvision.core.internal.files;

import java.nio.ByteBuffer;

/** Stands in for {@code ByteBuffer.slice(int, int)}, which Android has only from API level 34. */
final class Bytes {
    private Bytes() {}

    /** Returns a part of a buffer on the heap; throws {@link IndexOutOfBoundsException} if it has none such. */
    @SuppressWarnings("ByteBufferBackingArray")
    static ByteBuffer slice(ByteBuffer whole, int start, int length) {
        return ByteBuffer.wrap(whole.array(), whole.arrayOffset() + start, length)
                .slice();
    }
}
