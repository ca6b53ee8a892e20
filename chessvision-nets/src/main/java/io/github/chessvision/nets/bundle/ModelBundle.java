package io.github.chessvision.nets.bundle;

import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.UnreadableInputException;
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

/** A net's weights and their descriptor: a folder that holds {@code model.properties}, on disk or in a jar. */
public final class ModelBundle {
    /** The name of the descriptor. */
    public static final String DESCRIPTOR = "model.properties";

    /** The version of the format that this release writes. */
    public static final int FORMAT = 1;

    private static final String SHIPPED = "/io/github/chessvision/models/";

    @FunctionalInterface
    private interface Folder {
        byte[] read(String file) throws IOException;
    }

    private final String name;
    private final Folder folder;
    private final Properties descriptor = new Properties();

    private ModelBundle(String name, Folder folder) {
        this.name = name;
        this.folder = folder;
        try {
            descriptor.load(
                    new StringReader(new String(read(DESCRIPTOR), StandardCharsets.UTF_8).replace("\uFEFF", "")));
        } catch (IOException | IllegalArgumentException e) {
            throw refusal("the descriptor is damaged");
        }
        if (!has("format")) {
            throw refusal("the descriptor has no 'format' line, or is not saved as UTF-8");
        }
        if (number("format") != FORMAT) {
            throw refusal("it has format " + text("format") + ", and this release reads format " + FORMAT);
        }
    }

    /** Opens a shipped bundle: {@code locator}, {@code diagram}, {@code thumbnail} or {@code photo}. */
    public static ModelBundle fromResource(String name) {
        return new ModelBundle(name, file -> {
            try (InputStream stream = ModelBundle.class.getResourceAsStream(SHIPPED + name + "/" + file)) {
                if (stream == null) {
                    throw new IOException("not on the class path; add chessvision-models");
                }
                return stream.readAllBytes();
            }
        });
    }

    /**
     * Opens a bundle's folder.
     *
     * @throws UnreadableInputException if it is not a bundle that this release reads
     */
    public static ModelBundle open(Path folder) {
        return new ModelBundle(folder.toString(), file -> ImageFiles.read(folder.resolve(file)));
    }

    /** Returns what the net is for, such as {@code locator} or {@code tiles}. */
    public String task() {
        return text("task");
    }

    /** Returns the name of the DJL engine that runs the net. */
    public String engine() {
        return text("engine");
    }

    public boolean has(String key) {
        return descriptor.containsKey(key);
    }

    String text(String key) {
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
        return read(text("weights"));
    }

    private byte[] read(String file) {
        try {
            return folder.read(file);
        } catch (IOException e) {
            throw UnreadableInputException.of(name + "/" + file, e);
        } catch (InvalidPathException e) {
            throw refusal("'" + file + "' is not a file name");
        }
    }

    public UnreadableInputException refusal(String reason) {
        return new UnreadableInputException(reason).in(name);
    }
}
