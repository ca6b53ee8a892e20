package io.github.chessvision.core.image;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;

/** An input that is missing, damaged, over a limit or of an unsupported format. The message names it and the cause. */
public final class UnreadableInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The message without the input's name. */
    private final String reason;

    /** Creates the exception for an input whose name is not known here. */
    public UnreadableInputException(String reason) {
        this(reason, reason, null);
    }

    /** Creates the exception for an input whose name is not known here, with the failure behind it. */
    public UnreadableInputException(String reason, Throwable cause) {
        this(reason, reason, cause);
    }

    private UnreadableInputException(String message, String reason, @Nullable Throwable cause) {
        super(message, cause);
        this.reason = reason;
    }

    /** Returns the exception for a file or stream that could not be read. */
    public static UnreadableInputException of(String input, IOException failure) {
        String reason = failure instanceof FileSystemException file ? file.getReason() : failure.getMessage();
        if (failure instanceof NoSuchFileException) {
            reason = "no such file";
        } else if (failure instanceof AccessDeniedException) {
            reason = "permission denied";
        }
        return new UnreadableInputException(reason == null ? "cannot be read" : reason, failure).in(input);
    }

    /** Returns the exception for an input that is within the limits, but not within the heap. */
    public static UnreadableInputException outOfMemory(OutOfMemoryError failure) {
        return new UnreadableInputException("too large for the memory that Java is allowed", failure);
    }

    /** Returns the same failure with the input's name before the reason. */
    public UnreadableInputException in(String input) {
        return new UnreadableInputException(input + ": " + reason, reason, getCause());
    }

    /** Returns the cause in words, without the input's name. */
    public String reason() {
        return reason;
    }
}
