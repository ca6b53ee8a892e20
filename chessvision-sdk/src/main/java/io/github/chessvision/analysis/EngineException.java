package io.github.chessvision.analysis;

/** An engine could not be found or started, or it died, hung or broke the protocol. Its process has been ended. */
public final class EngineException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    EngineException(String message) {
        super(message);
    }
}
