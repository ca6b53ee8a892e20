package io.github.chessvision.core.read;

/**
 * A model or its engine is broken or missing: a bundle that is damaged or of the wrong shape, or a native library that
 * does not load. The picture is not at fault, so a server answers with a 500, and another picture will fare no better.
 */
public final class ModelException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Creates the exception for a fault that the message explains. */
    public ModelException(String message) {
        super(message);
    }

    /** Creates the exception with the failure behind it. */
    public ModelException(String message, Throwable cause) {
        super(message, cause);
    }
}
