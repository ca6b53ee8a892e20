package io.github.chessvision.bench;

import io.github.chessvision.bench.Job.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import picocli.CommandLine.Option;

/** The rows that are timed. Their inputs are made once, and kept in the scratch folder. */
final class Jobs {
    static final String LARGE_BATCH = "1000-diagrams";
    private static final int STILLS = 30;

    @Option(
            names = "--data",
            paramLabel = "FOLDER",
            description = "The real data sets, without which their rows are left out. Default: ../shared/data.")
    Path data = BenchCommand.launcher().resolveSibling("../shared/data").normalize();

    @Option(names = "--rows", split = ",", paramLabel = "NAME", description = "Times only these rows.")
    List<String> chosen = new ArrayList<>();

    private final List<Job> jobs = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private List<String> left = List.of();

    private interface Maker {
        void make(Path input) throws IOException, InterruptedException;
    }

    static String fileName(Picture picture) {
        return picture.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the rows that were chosen, or else all but those named. */
    List<Job> allBut(String... unwanted) throws IOException, InterruptedException {
        left = List.of(unwanted);
        for (Picture picture : Picture.values()) {
            add(
                    fileName(picture),
                    picture.label,
                    Kind.READ,
                    OptionalInt.of(picture == Picture.NO_BOARD ? 0 : 1),
                    file -> Files.write(file, picture.file()));
        }
        addScreenshot("1080p", "1080p screenshot", 1920, 1080, 1);
        addScreenshot("phone", "Phone screenshot, 1170 x 2532", 390, 844, 3);
        addScreenshot("4k", "4K screenshot", 1920, 1080, 2);
        add("100-diagrams", "100 diagrams", Kind.READ_FOLDER, OptionalInt.of(100), to -> LongInputs.diagrams(to, 100));
        add(LARGE_BATCH, "1,000 diagrams", Kind.READ_FOLDER, OptionalInt.of(1000), to -> LongInputs.diagrams(to, 1000));
        add(
                "scan.pdf",
                "Scanned book of " + LongInputs.PAGES + " pages",
                Kind.READ,
                OptionalInt.of(LongInputs.PAGES * LongInputs.DIAGRAMS_A_PAGE),
                LongInputs::book);
        add(
                "screen.mp4",
                "720p screen recording of " + LongInputs.GAME.positions().size() * LongInputs.SECONDS_A_POSITION + " s",
                Kind.TRACK,
                OptionalInt.of(LongInputs.GAME.moves().size()),
                LongInputs::video);
        if (Files.isDirectory(data)) {
            addRealData();
        }
        if (!names.containsAll(chosen)) {
            throw new IllegalArgumentException("the rows are " + String.join(", ", names));
        }
        return jobs;
    }

    private void addRealData() throws IOException, InterruptedException {
        OptionalInt unknown = OptionalInt.empty();
        add(
                "stills",
                STILLS + " overhead stills, tracked",
                Kind.TRACK,
                unknown,
                to -> copy(files("games/rectified-hands-overhead", ".jpg").subList(0, STILLS), to));
        add(
                "camera.mp4",
                "1080p H.264 of " + LongInputs.FILMED_STILLS + " s, tracked",
                Kind.TRACK,
                unknown,
                to -> LongInputs.film(files("games/green-board-white-bottom", ".jpg"), to));
        add("pdfs", "12 real PDFs", Kind.READ_FOLDER, unknown, to -> copy(files("documents", ".pdf"), to));
        add(
                "fens",
                "20,000 FENs, explained",
                Kind.EXPLAIN,
                unknown,
                to -> Files.copy(data.resolve("positions/kaggle-test.txt"), to));
    }

    private void addScreenshot(String name, String label, int width, int height, int density)
            throws IOException, InterruptedException {
        add(
                name + ".png",
                label + ", PNG",
                Kind.READ,
                OptionalInt.of(1),
                png -> Screenshots.take(png, width, height, density));
    }

    private void add(String file, String label, Kind kind, OptionalInt expected, Maker maker)
            throws IOException, InterruptedException {
        String name = file.replaceFirst("\\..*", "");
        names.add(name);
        if (chosen.isEmpty() ? left.contains(name) : !chosen.contains(name)) {
            return;
        }
        Path input = Files.createDirectories(BenchCommand.scratch()).resolve(file);
        if (!Files.exists(input)) {
            maker.make(input);
        }
        String size = kind == Kind.READ ? String.format(Locale.ROOT, ", %,d kB", Files.size(input) / 1000) : "";
        jobs.add(new Job(name, label + size, kind, input, expected));
    }

    private List<Path> files(String set, String extension) throws IOException {
        return Way.filesIn(data.resolve(set)).stream()
                .filter(file -> file.toString().endsWith(extension))
                .toList();
    }

    private static void copy(List<Path> files, Path folder) throws IOException {
        Files.createDirectories(folder);
        for (Path file : files) {
            Files.copy(file, folder.resolve(file.getFileName()));
        }
    }
}
