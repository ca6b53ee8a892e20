package io.github.chessvision.bench;

import io.github.chessvision.ChessVision;
import io.github.chessvision.analysis.Search;
import io.github.chessvision.analysis.UciEngine;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.read.BoardReader;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.draw.Overlay;
import io.github.chessvision.opencv.BufferedImages;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "interfaces",
        description = "Times the API, the command line and the web endpoint on every kind of input.")
final class InterfacesCommand implements Callable<Integer> {
    private static final int SCALING_ROUNDS = 3;
    private static final int MOST_RUNS = 3000;

    @Option(
            names = "--seconds",
            description = "How long each job is repeated for its median. Default: ${DEFAULT-VALUE}.")
    double seconds = 2;

    @Option(names = "--processor-time", description = "Gives mean processor time, for a busy machine. Linux only.")
    boolean processorTime;

    @Mixin
    Jobs jobs = new Jobs();

    private interface Task {
        int run(Way way) throws IOException, InterruptedException;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        CommandWay commands = new CommandWay(BenchCommand.launcher().toString());
        List<Job> rows = jobs.allBut();
        int cores = Runtime.getRuntime().availableProcessors();
        try (ChessVision vision = ChessVision.create();
                WebWay web = new WebWay(commands)) {
            Way api = new ApiWay(vision, cores);
            for (Job job : rows) {
                if (job.name().equals(Jobs.LARGE_BATCH)) {
                    api.readAll(job.input());
                    web.readAll(job.input());
                }
            }
            System.out.println((processorTime ? "| mean processor time, on " : "| median, on ") + cores
                    + " cores | API, warm | command line, whole process | web endpoint, warm |\n|---|--:|--:|--:|");
            for (Job job : rows) {
                Task task = way -> job.kind().run(way, job.input());
                row(job.label(), List.of(api, commands, web), job.expected(), task);
            }
            for (Job job : processorTime ? List.<Job>of() : rows) {
                if (job.name().equals(Jobs.LARGE_BATCH)) {
                    timeScaling(vision, job);
                } else if (job.name().equals(Jobs.fileName(Picture.PHOTO_12MP))
                        && UciEngine.find().isPresent()) {
                    timeAnalysis(vision, api, Files.readAllBytes(job.input()));
                }
            }
        }
        return 0;
    }

    /** The two take turns, so that a slow spell of the machine falls on both. */
    private static void timeScaling(ChessVision vision, Job batch) throws IOException {
        List<Double> ratios = new ArrayList<>();
        for (int round = 0; round < SCALING_ROUNDS; round++) {
            long start = System.nanoTime();
            new ApiWay(vision, 1).readAll(batch.input());
            long between = System.nanoTime();
            new ApiWay(vision, 2).readAll(batch.input());
            ratios.add((double) (between - start) / (System.nanoTime() - between));
        }
        System.out.printf(
                Locale.ROOT, "| %s, two threads against one | %.2f times | | |%n", batch.label(), median(ratios));
    }

    static double median(List<Double> values) {
        return values.stream().sorted().toList().get((values.size() - 1) / 2);
    }

    private void timeAnalysis(ChessVision vision, Way api, byte[] photo) throws IOException, InterruptedException {
        try (UciEngine engine = UciEngine.start()) {
            row(
                    "12 megapixel photo to best move and overlay, engine at 100 ms",
                    List.of(api),
                    OptionalInt.of(1),
                    way -> {
                        Reading board = vision.read(photo).get(0);
                        // The photo's own position is a mate in two, on which an engine does not use its time.
                        Optional<Move> move = engine.analyse(
                                        LongInputs.GAME.end(), Search.forTime(Duration.ofMillis(100)))
                                .best()
                                .map(line -> line.moves().get(0));
                        BufferedImages.encode(
                                Overlay.on(vision.decoder().decode(photo, BoardReader.COARSE_SIDE))
                                        .withBoard(board, move)
                                        .toImage(),
                                "png");
                        return move.isPresent() ? 1 : 0;
                    });
        }
    }

    private void row(String label, List<Way> ways, OptionalInt expected, Task task)
            throws IOException, InterruptedException {
        StringBuilder row = new StringBuilder("| " + label + " |");
        for (Way way : ways) {
            List<Double> times = new ArrayList<>();
            // A mean would include the loading of nets, which a median leaves out.
            int found = processorTime && !(way instanceof CommandWay) ? task.run(way) : 0;
            double before = processorTime ? way.processorMillis() : 0;
            for (double spent = 0; times.isEmpty() || (spent < 1000 * seconds && times.size() < MOST_RUNS); ) {
                long start = System.nanoTime();
                found = task.run(way);
                times.add((System.nanoTime() - start) / 1e6);
                spent += times.get(times.size() - 1);
            }
            row.append(" ")
                    .append(formatted(processorTime ? (way.processorMillis() - before) / times.size() : median(times)));
            row.append(
                    found == expected.orElse(found) ? " |" : " (found " + found + " of " + expected.getAsInt() + ") |");
        }
        System.out.println(row + " |".repeat(3 - ways.size()));
    }

    static String formatted(double millis) {
        return String.format(Locale.ROOT, millis < 20 ? "%.1f ms" : "%,.0f ms", millis);
    }
}
