package io.github.chessvision.cli;

import java.util.Optional;

/** The process that started this one. */
final class Parent {
    private static final int POLL_MILLIS = 200;

    private final ProcessHandle child;
    private final Optional<ProcessHandle> parent;

    Parent() {
        // On Windows a launcher cannot replace itself with Java, so its shell stands in between.
        child = ProcessHandle.current()
                .parent()
                .filter(shell -> shell.info().command().orElse("").matches("(?i).*\\\\cmd\\.exe"))
                .orElse(ProcessHandle.current());
        parent = child.parent();
    }

    /** A process that has ended counts as alive until it is reaped, but its children get another parent at once. */
    void awaitEnd() throws InterruptedException {
        while (child.isAlive()
                && parent.filter(ProcessHandle::isAlive).isPresent()
                && child.parent().equals(parent)) {
            Thread.sleep(POLL_MILLIS);
        }
    }
}
