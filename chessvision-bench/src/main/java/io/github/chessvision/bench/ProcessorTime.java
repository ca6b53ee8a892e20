package io.github.chessvision.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Processor time in milliseconds, as Linux counts it. Unlike the clock, it hardly depends on what else is running. */
final class ProcessorTime {
    private static final Path PROCESS = Path.of("/proc/self");
    private static final double MILLIS_A_TICK = 10;

    /** Places in a {@code stat} file, counted from after the name. Each has the time in the kernel next to it. */
    private static final int OWN = 11;

    private static final int CHILDREN = 13;

    private ProcessorTime() {}

    /** Returns the time of this process: all its threads and its garbage collection, but not the JIT compiler. */
    static double warm() throws IOException {
        return warm(ProcessHandle.current());
    }

    /** As {@link #warm()}, of any JVM. */
    static double warm(ProcessHandle jvm) throws IOException {
        Path process = PROCESS.resolveSibling(Long.toString(jvm.pid()));
        double millis = millis(process, OWN);
        for (Path thread : Way.filesIn(process.resolve("task"))) {
            try {
                millis -= Files.readString(thread.resolve("comm")).contains("Compiler") ? millis(thread, OWN) : 0;
            } catch (NoSuchFileException ended) {
                // The process's time includes that of a thread that has just ended.
            }
        }
        return millis;
    }

    /** Returns the time of the processes that this one has started and seen end. */
    static double ofChildren() throws IOException {
        return millis(PROCESS, CHILDREN);
    }

    private static double millis(Path task, int place) throws IOException {
        String stat = Files.readString(task.resolve("stat"));
        String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
        return MILLIS_A_TICK * (Long.parseLong(fields[place]) + Long.parseLong(fields[place + 1]));
    }
}
