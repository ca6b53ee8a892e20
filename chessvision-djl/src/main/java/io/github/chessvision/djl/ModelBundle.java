package io.github.chessvision.djl;

import io.github.chessvision.core.image.UnreadableInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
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
            descriptor.load(new ByteArrayInputStream(folder.read(DESCRIPTOR)));
        } catch (IOException e) {
            throw UnreadableInputException.of(name + "/" + DESCRIPTOR, e);
        } catch (IllegalArgumentException e) {
            throw refusal("the descriptor is damaged");
        }
        if (number("format") != FORMAT) {
            throw refusal("it has format " + text("format") + ", and this release reads format " + FORMAT);
        }
    }

    /** Opens a shipped bundle: {@code locator}, {@code diagram} or {@code photo}. */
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
        return new ModelBundle(folder.toString(), file -> Files.readAllBytes(folder.resolve(file)));
    }

    /** Returns what the net is for: {@code locator}, {@code diagram} or {@code photo}. */
    public String task() {
        return text("task");
    }

    String text(String key) {
        String value = descriptor.getProperty(key);
        if (value == null) {
            throw refusal("the descriptor has no '" + key + "'");
        }
        return value.strip();
    }

    double number(String key) {
        try {
            return Double.parseDouble(text(key));
        } catch (NumberFormatException e) {
            throw refusal("'" + key + "' is '" + text(key) + "', not a number");
        }
    }

    byte[] weights() {
        try {
            return folder.read(text("weights"));
        } catch (IOException e) {
            throw UnreadableInputException.of(name + "/" + text("weights"), e);
        }
    }

    UnreadableInputException refusal(String reason) {
        return new UnreadableInputException(reason).in(name);
    }
}
