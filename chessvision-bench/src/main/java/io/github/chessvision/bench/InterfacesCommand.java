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
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "interfaces",
        description = "Times the API, the command line and the web endpoint on every kind of input.")
final class InterfacesCommand implements Callable<Integer> {
    private static final int USUAL_BATCH = 100;
    private static final int SCALING_ROUNDS = 3;
    private static final int MOST_RUNS = 200;

    @Option(
            names = "--seconds",
            description = "How long each job is repeated for its median. Default: ${DEFAULT-VALUE}.")
    double seconds = 3;

    private interface Job {
        int run(Way way) throws IOException, InterruptedException;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        CommandWay commands = new CommandWay(BenchCommand.launcher().toString());
        Path folder = BenchCommand.scratch();
        List<Path> usual = LongInputs.diagrams(folder.resolve("usual"), USUAL_BATCH);
        List<Path> large = LongInputs.diagrams(folder.resolve("large"), 10 * USUAL_BATCH);
        Path book = LongInputs.book(folder.resolve("book.pdf"));
        Path video = LongInputs.video(folder.resolve("game.mp4"));
        int cores = Runtime.getRuntime().availableProcessors();
        try (ChessVision vision = ChessVision.create();
                WebWay web = new WebWay(commands)) {
            Way api = new ApiWay(vision, cores);
            List<Way> ways = List.of(api, commands, web);
            api.readAll(large);
            web.readAll(large);
            System.out.println("| median, on " + cores
                    + " cores | API, warm | command line, whole process | web endpoint, warm |\n|---|--:|--:|--:|");
            for (Picture picture : Picture.values()) {
                Path file = Files.write(folder.resolve(picture.name()), picture.file());
                row(picture.label + ", " + Files.size(file) / 1000 + " kB", ways, 1, way -> way.read(file));
            }
            row(
                    "book of " + LongInputs.PAGES + " pages",
                    ways,
                    LongInputs.PAGES * LongInputs.DIAGRAMS_A_PAGE,
                    way -> way.read(book));
            row(
                    "720p video of " + LongInputs.GAME.positions().size() * LongInputs.SECONDS_A_POSITION + " s",
                    ways,
                    LongInputs.GAME.moves().size(),
                    way -> way.track(video));
            for (List<Path> files : List.of(usual, large)) {
                row(files.size() + " diagrams", ways, files.size(), way -> way.readAll(files));
            }
            timeScaling(vision, large);
            if (UciEngine.find().isPresent()) {
                timeAnalysis(vision, api, Files.readAllBytes(folder.resolve(Picture.PHOTO_12MP.name())));
            }
        }
        return 0;
    }

    /** The two take turns, so that a slow spell of the machine falls on both. */
    private static void timeScaling(ChessVision vision, List<Path> files) {
        List<Double> ratios = new ArrayList<>();
        for (int round = 0; round < SCALING_ROUNDS; round++) {
            long start = System.nanoTime();
            new ApiWay(vision, 1).readAll(files);
            long between = System.nanoTime();
            new ApiWay(vision, 2).readAll(files);
            ratios.add((double) (between - start) / (System.nanoTime() - between));
        }
        System.out.printf(
                Locale.ROOT,
                "| %d diagrams, two threads against one | %.2f times | | |%n",
                files.size(),
                median(ratios));
    }

    private static double median(List<Double> values) {
        return values.stream().sorted().toList().get((values.size() - 1) / 2);
    }

    private void timeAnalysis(ChessVision vision, Way api, byte[] photo) throws IOException, InterruptedException {
        try (UciEngine engine = UciEngine.start()) {
            row("12 megapixel photo to best move and overlay, engine at 100 ms", List.of(api), 1, way -> {
                Reading board = vision.read(photo).get(0);
                // The photo's own position is a mate in two, on which an engine does not use its time.
                Optional<Move> move = engine.analyse(LongInputs.GAME.end(), Search.forTime(Duration.ofMillis(100)))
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

    private void row(String label, List<Way> ways, int expected, Job job) throws IOException, InterruptedException {
        StringBuilder row = new StringBuilder("| " + label + " |");
        for (Way way : ways) {
            List<Double> times = new ArrayList<>();
            int found = expected;
            for (double spent = 0; times.isEmpty() || (spent < 1000 * seconds && times.size() < MOST_RUNS); ) {
                long start = System.nanoTime();
                found = job.run(way);
                times.add((System.nanoTime() - start) / 1e6);
                spent += times.get(times.size() - 1);
            }
            double median = median(times);
            row.append(String.format(Locale.ROOT, median < 20 ? " %.1f ms" : " %,.0f ms", median));
            row.append(found == expected ? " |" : " (found " + found + " of " + expected + ") |");
        }
        System.out.println(row + " |".repeat(3 - ways.size()));
    }
}
