package io.github.chessvision.nets.internal;

import io.github.chessvision.nets.Tensor;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The inputs of one run, in memory that native code can read. That is slow to allocate and freed late, so it is reused. */
public final class DirectInputs implements AutoCloseable {
    private static final int LEAST_BYTES = 1 << 20;
    private static final int ALIGNMENT = 64;
    private static final Queue<ByteBuffer> IDLE = new ConcurrentLinkedQueue<>();

    private final ByteBuffer memory;
    private final List<ByteBuffer> parts = new ArrayList<>();

    /** Copies the tensors. */
    public DirectInputs(List<Tensor> inputs) {
        int bytes = inputs.stream().mapToInt(DirectInputs::room).sum();
        ByteBuffer idle = IDLE.poll();
        memory = idle != null && idle.capacity() >= bytes
                ? idle
                : ByteBuffer.allocateDirect(Math.max(LEAST_BYTES, bytes));
        int start = 0;
        for (Tensor input : inputs) {
            ByteBuffer window = memory.duplicate();
            window.position(start);
            window.limit(start + input.byteSize());
            ByteBuffer part = window.slice().order(ByteOrder.nativeOrder());
            input.copyTo(part);
            parts.add(part);
            start += room(input);
        }
    }

    private static int room(Tensor input) {
        return (input.byteSize() + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    }

    /** Returns one input's bytes in the machine's order, good until this is closed. */
    public ByteBuffer get(int index) {
        return parts.get(index);
    }

    @Override
    public void close() {
        IDLE.add(memory);
    }
}
