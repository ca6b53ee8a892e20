package io.github.chessvision.nets.bundle;

import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.read.ModelException;
import io.github.chessvision.nets.InferenceEngine;
import io.github.chessvision.nets.onnx.OnnxRuntimeEngine;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.ServiceLoader;
import java.util.TreeSet;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A net's weights and their descriptor: a folder that holds {@code model.properties}, on disk or in a jar. */
public final class ModelBundle {
    /** The name of the descriptor. */
    public static final String DESCRIPTOR = "model.properties";

    /** The version of the format that this release writes. */
    public static final int FORMAT = 1;

    private static final String SHIPPED = "io/github/chessvision/models/";

    /** An entry of a tensor's external_data, as Protocol Buffers write it: the key "location", then its value's length. */
    private static final Pattern EXTERNAL_DATA = Pattern.compile("(?s)j.\\n\\x08location\\x12(.)");

    @FunctionalInterface
    private interface Folder {
        byte[] read(String file) throws IOException;
    }

    private final String name;
    private final Folder folder;
    private final Properties descriptor = new Properties();
    private final DescriptorKeys keys = new DescriptorKeys();
    private final boolean shipped;
    private volatile @Nullable InferenceEngine engine;

    private ModelBundle(String name, boolean shipped, Folder folder) {
        this.shipped = shipped;
        this.name = name;
        this.folder = folder;
        try {
            descriptor.load(
                    new StringReader(new String(read(DESCRIPTOR), StandardCharsets.UTF_8).replace("\uFEFF", "")));
        } catch (IOException | IllegalArgumentException e) {
            throw refusal("the descriptor is damaged", e);
        }
        if (!has("format")) {
            throw refusal("the descriptor has no 'format' line, or is not saved as UTF-8");
        }
        if (number("format") != FORMAT) {
            throw refusal("it has format " + text("format") + ", and this release reads format " + FORMAT);
        }
    }

    /** Opens a shipped bundle: {@code locator}, {@code diagram}, {@code thumbnail}, {@code diagram-large}, {@code photo} or {@code pieces}. */
    public static ModelBundle fromResource(String name) {
        return new ModelBundle(name, true, file -> {
            try (InputStream stream =
                    ModelBundle.class.getClassLoader().getResourceAsStream(SHIPPED + name + "/" + file)) {
                if (stream == null) {
                    throw new IOException("not on the class path; add chessvision-models");
                }
                return ImageFiles.read(stream);
            }
        });
    }

    /**
     * Opens a bundle's folder.
     *
     * @throws ModelException if it is not a bundle that this release reads
     */
    public static ModelBundle open(Path folder) {
        return new ModelBundle(folder.toString(), false, file -> ImageFiles.read(folder.resolve(file)));
    }

    /** Returns what the net is for, such as {@code locator} or {@code tiles}. */
    public String task() {
        return text("task");
    }

    /** Returns the name of the engine that the weights are for. */
    public String engineName() {
        return text("engine");
    }

    /** Has the net run on this engine, whatever the descriptor names, and returns the bundle. */
    public ModelBundle on(InferenceEngine chosen) {
        engine = chosen;
        return this;
    }

    InferenceEngine engine() {
        InferenceEngine chosen = engine;
        if (chosen != null) {
            return chosen;
        }
        if (engineName().equals(OnnxRuntimeEngine.NAME)) {
            return new OnnxRuntimeEngine();
        }
        for (NamedEngines engines : ServiceLoader.load(NamedEngines.class, NamedEngines.class.getClassLoader())) {
            return engines.named(engineName());
        }
        throw refusal("the engine " + engineName() + " needs chessvision-djl");
    }

    /**
     * Names the keys that nothing has asked for, once the net is set up. None is refused, since format 1 allows any.
     */
    public void checkKeys() {
        for (String key : new TreeSet<>(descriptor.stringPropertyNames())) {
            if (!keys.isKnown(key)) {
                warn("the descriptor has the unknown key '" + key + "', which is ignored"
                        + keys.meantBy(key)
                                .filter(other -> !descriptor.containsKey(other))
                                .map(meant -> "; did you mean '" + meant + "'?")
                                .orElse(""));
            }
        }
    }

    /** Logs a fault of the bundle that does not keep it from being used. */
    public void warn(String fault) {
        Logger.getLogger("io.github.chessvision").warning(name + ": " + fault);
    }

    public boolean has(String key) {
        keys.asked(key);
        return descriptor.containsKey(key);
    }

    String text(String key) {
        keys.asked(key);
        String value = descriptor.getProperty(key);
        if (value == null) {
            throw refusal("the descriptor has no '" + key + "'");
        }
        return value.strip();
    }

    /** Returns a value that must be one of some words; the first is the default. */
    public String word(String key, String... words) {
        String word = has(key) ? text(key).toLowerCase(Locale.ROOT) : words[0];
        if (!List.of(words).contains(word)) {
            throw refusal("'" + key + "' is '" + text(key) + "'; expected one of " + String.join(", ", words));
        }
        return word;
    }

    /** Returns the items of a value, parted by commas or spaces. */
    public List<String> items(String key) {
        return List.of(text(key).replaceAll("[\\s,\\[\\]'\"]+", " ").strip().split(" ", -1));
    }

    public double number(String key) {
        return parsed(key, text(key));
    }

    /** Returns a number within bounds, or a default if the key is absent. */
    public double number(String key, double absent, int least, int most) {
        double number = has(key) ? number(key) : absent;
        if (number < least || number > most) {
            throw refusal("'" + key + "' must be a number from " + least + " to " + most);
        }
        return number;
    }

    /** Returns what the logits are divided by, for probabilities that match how often the net is right. */
    public double temperature() {
        return Math.max(0.01, number("temperature", 1, 0, 100));
    }

    public double parsed(String key, String text) {
        try {
            return new BigDecimal(text).doubleValue();
        } catch (NumberFormatException e) {
            throw refusal("'" + key + "' is '" + text(key) + "', not a number");
        }
    }

    byte[] weights() {
        byte[] weights = read(text("weights"));
        if (!shipped && engineName().equals(OnnxRuntimeEngine.NAME)) {
            // ONNX Runtime would look for such a file in the working folder.
            String text = new String(weights, StandardCharsets.ISO_8859_1);
            Matcher external = EXTERNAL_DATA.matcher(text);
            if (external.find()) {
                String file = text.substring(
                        external.end(),
                        Math.min(
                                text.length(),
                                external.end() + external.group(1).charAt(0)));
                throw refusal(text("weights") + " keeps its weights in the external file " + file
                        + "; export it as one file, with external_data=False");
            }
        }
        return weights;
    }

    private byte[] read(String file) {
        try {
            return folder.read(file);
        } catch (IOException e) {
            throw new ModelException(name + "/" + file + ": " + e.getMessage(), e);
        } catch (UnreadableInputException e) {
            throw new ModelException(String.valueOf(e.getMessage()), e);
        } catch (InvalidPathException e) {
            throw refusal("'" + file + "' is not a file name");
        }
    }

    /** Returns the exception that refuses this bundle by name. */
    public ModelException refusal(String reason) {
        return new ModelException(name + ": " + reason);
    }

    ModelException refusal(String reason, Throwable cause) {
        return new ModelException(name + ": " + reason, cause);
    }
}
