package io.github.chessvision.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.OptionalInt;

/**
 * One row of a table of timings.
 *
 * @param name what picks it on the command line
 * @param expected how many boards, moves or positions the input holds, if the benchmark made it
 */
record Job(String name, String label, Kind kind, Path input, OptionalInt expected) {
    /** What is done with the input. */
    enum Kind {
        READ,
        READ_FOLDER,
        TRACK,
        EXPLAIN;

        int run(Way way, Path input) throws IOException, InterruptedException {
            return switch (this) {
                case READ -> way.read(input);
                case READ_FOLDER -> way.readAll(input);
                case TRACK -> way.track(input);
                case EXPLAIN -> way.explain(input);
            };
        }
    }
}
