package io.github.chessvision.lab.trials;

import io.github.chessvision.ChessVision;
import io.github.chessvision.book.Book;
import io.github.chessvision.book.BookPage;
import io.github.chessvision.book.PageRange;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.synth.MasterGames;
import io.github.chessvision.synth.book.ScannedBook;
import io.github.chessvision.synth.diagram.DiagramArt;
import io.github.chessvision.synth.diagram.DiagramPainter;
import io.github.chessvision.synth.faults.Chance;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Measures how well and how fast a generated, scanned book is read. */
@Command(name = "book", description = "Generates a scanned book in evaluation fonts, reads it, and scores the result.")
public final class BookTrial implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(names = "--data", description = "The data folder. Default: ${DEFAULT-VALUE}.")
    Path data = Path.of("../shared/data");

    @Option(names = "--pages", description = "The book's length. Default: ${DEFAULT-VALUE}.")
    int pages = 300;

    @Option(names = "-o", description = "Where the book is written. Default: ${DEFAULT-VALUE}.")
    Path file = Path.of("runs/book.pdf");

    private final List<Long> heapMegabytes = new ArrayList<>();
    private int printed;
    private int found;
    private int exact;
    private int invented;
    private int confidentMisreads;

    @Override
    public Integer call() throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        List<List<ScannedBook.Printed>> truth = new ScannedBook(
                        new DiagramPainter(new DiagramArt(data, DiagramArt.Share.ORDINARY_EVALUATION)),
                        MasterGames.load(data.resolve("pgn/games.pgn")),
                        new Chance(new SplittableRandom(1)))
                .write(file, pages);
        long start = System.nanoTime();
        try (ChessVision vision = ChessVision.create();
                Book book = Book.open(file)) {
            vision.read(book, PageRange.ALL, ReadOptions.DEFAULT, page -> score(page, truth.get(page.number() - 1)));
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        spec.commandLine()
                .getOut()
                .println(String.format(
                        Locale.ROOT,
                        "%d diagrams on %d pages: %d found (%.1f%%), %d exact (%.1f%%), %d invented, %d confident misreads%n"
                                + "%.1f pages a second on %d cores, loading included; live heap along the way: %s MB",
                        printed,
                        pages,
                        found,
                        100.0 * found / printed,
                        exact,
                        100.0 * exact / printed,
                        invented,
                        confidentMisreads,
                        pages / seconds,
                        Runtime.getRuntime().availableProcessors(),
                        heapMegabytes));
        return 0;
    }

    private void score(BookPage page, List<ScannedBook.Printed> truth) {
        page.error().ifPresent(spec.commandLine().getErr()::println);
        List<ScannedBook.Printed> unmatched = new ArrayList<>(truth);
        printed += truth.size();
        for (Reading board : page.boards()) {
            ScannedBook.Printed match = unmatched.stream()
                    .filter(diagram -> board.corners().contains(diagram.centre()))
                    .findFirst()
                    .orElse(null);
            if (match == null) {
                invented++;
            } else {
                unmatched.remove(match);
                boolean right = match.placement().equals(board.placement());
                found++;
                exact += right ? 1 : 0;
                confidentMisreads += !right && board.confident() ? 1 : 0;
            }
        }
        if (page.number() % Math.max(1, pages / 5) == 0) {
            ManagementFactory.getMemoryMXBean().gc();
            heapMegabytes.add(
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20);
        }
    }
}
