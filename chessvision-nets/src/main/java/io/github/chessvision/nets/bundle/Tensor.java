package io.github.chessvision.nets.bundle;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import java.util.Arrays;

/** One output of a net. */
public final class Tensor {
    final Shape shape;
    public final float[] values;

    Tensor(NDArray array) {
        shape = array.getShape();
        values = array.getDataType() == DataType.FLOAT32
                ? array.toFloatArray()
                : array.toType(DataType.FLOAT32, false).toFloatArray();
    }

    /** Returns whether it has these sizes, leaving aside axes of size 1. */
    public boolean is(long... sizes) {
        return Arrays.equals(squeezed(shape.getShape()), squeezed(sizes));
    }

    private static long[] squeezed(long[] sizes) {
        return Arrays.stream(sizes).filter(size -> size != 1).toArray();
    }
}
