package io.github.chessvision.lab.net;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import io.github.chessvision.core.internal.files.OutputFile;
import io.github.chessvision.core.internal.files.Signature;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** A net's named tensors, made when first asked for or read from a safetensors file. */
public final class Weights implements AutoCloseable {
    /** The log odds that an output gives at first, if the stored head ends before it. */
    private static final float SILENT = -8;

    private final NDManager manager = Torch.newManager();
    private final Map<String, NDArray> stored = new HashMap<>();
    private final Map<String, NDArray> used = new TreeMap<>();
    private final Random random;
    private boolean complete;

    public Weights(long seed) {
        random = new Random(seed);
    }

    /** Opens a trained net's weights; a tensor that the file lacks is an error. */
    public static Weights trained(byte[] file) {
        Weights weights = new Weights(0);
        weights.load(file);
        weights.complete = true;
        return weights;
    }

    /** Reads tensors, to be taken in place of fresh ones. */
    public void load(byte[] file) {
        for (NDArray tensor : NDList.decode(manager, file)) {
            stored.put(ownName(tensor.getName()), tensor.toType(DataType.FLOAT32, false));
        }
    }

    /** Puts the normalisation layers of a timm ResNet under the names of their convolutions. */
    private static String ownName(String name) {
        return name.replaceAll("\\bbn(\\d)", "conv$1.norm")
                .replace("downsample.0", "downsample")
                .replace("downsample.1", "downsample.norm");
    }

    /** Writes the tensors in use, replacing the file in one step. */
    public void save(Path file, DataType type) throws IOException {
        try (NDManager scope = manager.newSubManager()) {
            NDList list = new NDList();
            used.forEach((name, tensor) -> {
                NDArray copy =
                        scope.create(tensor.toFloatArray(), tensor.getShape()).toType(type, false);
                copy.setName(name);
                list.add(copy);
            });
            // Whose file it is has been settled for its whole folder.
            OutputFile.at(file, new Signature("lab train"), List.of(), true)
                    .write(list.encode(NDList.Encoding.SAFETENSORS));
        }
    }

    /** Returns a tensor; a fresh one has normally distributed values. */
    public NDArray get(String name, Shape shape, double mean, double deviation) {
        return used.computeIfAbsent(name, unused -> {
            NDArray known = stored.get(name);
            if (known != null && name.startsWith("head.") && lacksChannels(known.getShape(), shape)) {
                float[] grown = Arrays.copyOf(known.toFloatArray(), (int) shape.size());
                Arrays.fill(grown, (int) known.size(), grown.length, name.endsWith("bias") ? SILENT : 0);
                return manager.create(grown, shape);
            }
            if (known != null && !known.getShape().equals(shape)) {
                throw new IllegalArgumentException(name + ": expected " + shape + ", but found " + known.getShape());
            }
            if (known != null) {
                return known;
            }
            if (complete) {
                throw new IllegalArgumentException("the weights are of another net: they have no " + name);
            }
            float[] values = new float[(int) shape.size()];
            for (int i = 0; i < values.length; i++) {
                values[i] = (float) (mean + deviation * random.nextGaussian());
            }
            return manager.create(values, shape);
        });
    }

    /** Replaces a tensor by a list of numbers. Setting its values instead would make PyTorch print a warning. */
    public void put(String name, float[] values) {
        used.put(name, manager.create(values));
    }

    private static boolean lacksChannels(Shape stored, Shape wanted) {
        return stored.get(0) < wanted.get(0) && stored.slice(1).equals(wanted.slice(1));
    }

    /** Once the net has run, refuses weights that were read but of which it took none. */
    public void checkTaken() {
        if (!stored.isEmpty() && Collections.disjoint(stored.keySet(), used.keySet())) {
            throw new IllegalArgumentException("the weights are of another net: they match none of its layers");
        }
    }

    /** Returns the tensors in use, by name. */
    public Map<String, NDArray> all() {
        return Collections.unmodifiableMap(used);
    }

    @Override
    public void close() {
        manager.close();
    }
}
