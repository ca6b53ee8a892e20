package io.github.chessvision.cli.web;

/** A failure that a client can mend by itself, and so is told by a code besides its words. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final int status;
    final String code;

    Refusal(int status, String code, String reason) {
        super(reason);
        this.status = status;
        this.code = code;
    }
}
