package io.github.chessvision.lab.trials;

import io.github.chessvision.ChessVision;
import io.github.chessvision.book.Book;
import io.github.chessvision.book.BookPage;
import io.github.chessvision.book.PageRange;
import io.github.chessvision.book.Study;
import io.github.chessvision.core.internal.files.OutputFile;
import io.github.chessvision.core.internal.files.Signature;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.lab.eval.DocumentEvaluation;
import io.github.chessvision.lab.eval.Share;
import io.github.chessvision.lab.eval.Sheet;
import io.github.chessvision.synth.MasterGames;
import io.github.chessvision.synth.Use;
import io.github.chessvision.synth.book.BookFont;
import io.github.chessvision.synth.book.ScannedBook;
import io.github.chessvision.synth.book.ScannedBook.Engraver;
import io.github.chessvision.synth.book.ScannedBook.Printed;
import io.github.chessvision.synth.diagram.DiagramArt;
import io.github.chessvision.synth.diagram.DiagramPainter;
import io.github.chessvision.synth.faults.Chance;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Measures how well and how fast generated books are read. */
@Command(name = "book", description = "Generates scanned or typeset books, reads them, and scores the result.")
public final class BookTrial implements Callable<Integer> {
    private static final String MIXED = "mixed";
    private static final List<String> HEADER =
            List.of("font", "diagrams", "found", "exact by page", "exact by book", "wrong, confident", "invented");

    @Spec
    CommandSpec spec;

    @Option(names = "--data", description = "The data folder. Default: ${DEFAULT-VALUE}.")
    Path data = Path.of("../shared/data");

    @Option(names = "--pages", description = "The scans' length, shared among the fonts. Default: ${DEFAULT-VALUE}.")
    int pages = 300;

    @Option(
            names = "--font",
            split = ",",
            description =
                    "Scans a book in each of these fonts; 'mixed' has another for each diagram. Default: each evaluation font.")
    List<String> fonts = new ArrayList<>();

    @Option(names = "-o", description = "Where each scan is written in its turn. Default: ${DEFAULT-VALUE}.")
    Path file = Path.of("runs/book.pdf");

    @Option(
            names = "--typeset",
            paramLabel = "FOLDER",
            description = "Typesets books with text into a folder, in place of scans.")
    @Nullable
    Path typeset;

    @Option(names = "--text-fonts", paramLabel = "FOLDER", description = "The DejaVu fonts. Default: ${DEFAULT-VALUE}.")
    Path textFonts = Path.of("/usr/share/fonts/truetype/dejavu");

    @Option(names = "--seed", description = "Chooses the books. Default: ${DEFAULT-VALUE}.")
    long seed = 1;

    @Option(names = "--force", description = "Replaces files that this command did not write.")
    boolean force;

    private final List<Long> heapMegabytes = new ArrayList<>();
    private int pagesRead;
    private long nanos;

    @Override
    public Integer call() throws IOException {
        MasterGames games = MasterGames.load(data.resolve("pgn/games.pgn"));
        PrintWriter out = spec.commandLine().getOut();
        try (ChessVision vision = ChessVision.create()) {
            if (typeset == null) {
                scans(games, vision, out);
            } else {
                new TypesetShelf(data, textFonts, games, new Chance(new SplittableRandom(seed))).write(typeset, force);
                out.println(DocumentEvaluation.measure(typeset, vision, out::println)
                        .text());
            }
        }
        return 0;
    }

    private void scans(MasterGames games, ChessVision vision, PrintWriter out) throws IOException {
        List<String> names = fonts.isEmpty() ? BookFont.names(data, Use.EVALUATE_ONLY) : fonts;
        Files.createDirectories(file.toAbsolutePath().getParent());
        OutputFile output = OutputFile.at(file, new Signature("lab book"), List.of(data), force);
        List<List<String>> rows = new ArrayList<>();
        int[] all = new int[HEADER.size() - 1];
        for (String name : names) {
            Chance chance = new Chance(new SplittableRandom(seed + name.hashCode()));
            List<List<Printed>> truth = new ArrayList<>();
            ScannedBook book = new ScannedBook(engraver(name, chance), games, chance);
            output.write(draft -> truth.addAll(book.write(draft, Math.max(1, pages / names.size()))));
            int[] counts = score(vision, truth);
            Arrays.setAll(all, column -> all[column] + counts[column]);
            rows.add(row(name, counts));
        }
        rows.add(row("all", all));
        out.println(new Sheet("Scanned books", HEADER, rows).text());
        out.println(String.format(
                Locale.ROOT,
                "%s exact; %.1f pages a second on %d cores, loading included; live heap along the way: %s MB",
                Share.percent((double) all[3] / all[0]),
                pagesRead * 1e9 / nanos,
                Runtime.getRuntime().availableProcessors(),
                heapMegabytes));
    }

    private Engraver engraver(String name, Chance chance) {
        if (name.equals(MIXED)) {
            return Engraver.mixed(
                    new DiagramPainter(new DiagramArt(data, DiagramArt.Share.ORDINARY_EVALUATION)), chance);
        }
        BookFont font = new BookFont(data, name);
        boolean coordinates = chance.of(0.5);
        return (placement, square) -> font.draw(placement, square, coordinates);
    }

    private static List<String> row(String name, int[] counts) {
        List<String> row = new ArrayList<>(List.of(name));
        Arrays.stream(counts).forEach(count -> row.add(Integer.toString(count)));
        return row;
    }

    /** Returns the counts that {@link #HEADER} names. */
    private int[] score(ChessVision vision, List<List<Printed>> truth) {
        List<Reading> byPage = new ArrayList<>();
        long start = System.nanoTime();
        Study study;
        try (Book book = Book.open(file)) {
            study = vision.read(book, PageRange.ALL, ReadOptions.DEFAULT, page -> note(page, byPage));
        }
        nanos += System.nanoTime() - start;
        int[] counts = new int[HEADER.size() - 1];
        List<List<Printed>> unmatched =
                truth.stream().<List<Printed>>map(ArrayList::new).toList();
        counts[0] = truth.stream().mapToInt(List::size).sum();
        for (int i = 0; i < byPage.size(); i++) {
            Reading board = study.entries().get(i).board();
            List<Printed> page = unmatched.get(study.entries().get(i).page() - 1);
            Printed match = page.stream()
                    .filter(diagram -> board.corners().contains(diagram.centre()))
                    .findFirst()
                    .orElse(null);
            if (match == null) {
                counts[5]++;
            } else {
                page.remove(match);
                boolean right = match.placement().equals(board.placement());
                counts[1]++;
                counts[2] += match.placement().equals(byPage.get(i).placement()) ? 1 : 0;
                counts[3] += right ? 1 : 0;
                counts[4] += !right && board.confident() ? 1 : 0;
            }
        }
        return counts;
    }

    private void note(BookPage page, List<Reading> boards) {
        page.error().ifPresent(spec.commandLine().getErr()::println);
        boards.addAll(page.boards());
        if (++pagesRead % Math.max(1, pages / 5) == 0) {
            ManagementFactory.getMemoryMXBean().gc();
            heapMegabytes.add(
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20);
        }
    }
}
