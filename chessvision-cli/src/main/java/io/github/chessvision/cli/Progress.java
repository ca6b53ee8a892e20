package io.github.chessvision.cli;

import java.io.PrintWriter;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** A progress bar on standard error, shown only on a terminal. */
final class Progress implements AutoCloseable {
    private static final int WIDTH = 72;

    private final PrintWriter err;
    private final ProgressBar bar;

    Progress(PrintWriter err, String task, long steps) {
        this.err = err;
        bar = new ProgressBarBuilder()
                .setTaskName(task)
                .setInitialMax(steps)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(200)
                .setConsumer(new DelegatingProgressBarConsumer(line -> show(err, line), WIDTH))
                .build();
    }

    void stepTo(long step) {
        bar.stepTo(step);
    }

    /** Clears the line, so that something else can be printed on it. */
    void erase() {
        show(err, " ".repeat(WIDTH));
    }

    /** The launcher sets the property, since Java 17 cannot tell whether standard error alone is a terminal. */
    @SuppressWarnings("SystemConsoleNull")
    private static void show(PrintWriter err, String line) {
        if (Boolean.getBoolean("chessvision.terminal") || System.console() != null) {
            err.print(line + "\r");
            err.flush();
        }
    }

    @Override
    public void close() {
        bar.close();
        erase();
    }
}
