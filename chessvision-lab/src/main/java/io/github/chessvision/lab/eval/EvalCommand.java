package io.github.chessvision.lab.eval;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.internal.files.FileNames;
import io.github.chessvision.core.internal.files.OutputFile;
import io.github.chessvision.lab.data.DataSet;
import io.github.chessvision.lab.data.Split;
import io.github.chessvision.lab.games.GameEvaluation;
import io.github.chessvision.nets.adapt.BundledClassifier;
import io.github.chessvision.nets.bundle.ModelBundle;
import io.github.chessvision.opencv.OpenCvRectifier;
import io.github.chessvision.synth.Pictures;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Measures a recogniser. */
@Command(name = "eval", description = "Measures reading on labelled pictures.", mixinStandardHelpOptions = true)
public final class EvalCommand implements Callable<Integer> {
    private static final String SYNTHETIC = "synthetic:";
    private static final String SHIPPED = "shipped";

    @Parameters(
            paramLabel = "SET",
            arity = "1..*",
            description = {
                "A labelled folder, or a folder of them.",
                "A quoted pattern such as 'games/green-*' pools its sets in one row.",
                "A folder with a truth.tsv holds books.",
                "synthetic:WHAT draws pictures, as render does."
            })
    private List<String> sets = List.of();

    @Option(
            names = "--split",
            description =
                    "One of: ${COMPLETION-CANDIDATES}. By default, the held-back part of a set marked 'use: train' and all of any other.")
    private @Nullable Split split;

    @Option(names = "--true-corners", description = "Give the labelled corners, to measure the classifier alone.")
    private boolean trueCorners;

    @Option(names = "--calibrate", description = "Learn each set from one photo first, and leave that photo out.")
    private boolean calibrate;

    @Option(names = "--every", paramLabel = "N", description = "Read every Nth picture only.")
    private int every = 1;

    @Option(names = "--failures", description = "List each failure, with its wrong squares as true>read.")
    private boolean listFailures;

    @Option(names = "--sheet", paramLabel = "FILE", description = "Draw the first failures in a .png or .jpg file.")
    private @Nullable Path sheet;

    @Option(
            names = "--model",
            paramLabel = "BUNDLE|CLASS",
            description =
                    "A bundle's folder, or a classifier on the class path, in place of a shipped net. Repeatable.")
    private List<String> models = new ArrayList<>();

    @Option(
            names = "--against",
            paramLabel = "OTHER",
            description =
                    "Compare with another model on the same boards: 'shipped', a bundle or class, or the .json of an earlier report.")
    private @Nullable String against;

    @Option(
            names = "--report",
            paramLabel = "FILE.html",
            description = "Write the full report, and its figures in FILE.json.")
    private @Nullable Path report;

    @Option(
            names = "--gallery",
            paramLabel = "N",
            description = "How many failures the report and the sheet draw (default: ${DEFAULT-VALUE}).")
    private int gallery = 16;

    @Option(
            names = "--games",
            description =
                    "Measure tracking, on folders with a moves.txt, synthetic:videos, synthetic:rounds or synthetic:probabilities.")
    private boolean games;

    @Option(names = "--force", description = "Lets an output replace any file but an input.")
    private boolean force;

    @Mixin
    private SyntheticOptions synthetic;

    @Spec
    private CommandSpec spec;

    /** The folders and files that have been opened, where no output may go. */
    private final List<Path> inputs = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        if (every < 1 || gallery < 0) {
            throw new IllegalArgumentException("--every must be at least 1, and --gallery at least 0");
        }
        if (games) {
            return measureGames(spec.commandLine().getOut());
        }
        if (sets.stream().allMatch(DocumentEvaluation::isDocuments)) {
            return measureDocuments(spec.commandLine().getOut());
        }
        List<TestSet> tests = new ArrayList<>();
        for (String set : sets) {
            tests.addAll(open(set));
        }
        Optional.ofNullable(against).map(Path::of).ifPresent(inputs::add);
        Optional<ReportFiles> files =
                report == null ? Optional.empty() : Optional.of(ReportFiles.at(report, inputs, force));
        OutputFile sheetFile = sheet == null ? null : sheetFile(sheet);
        PrintWriter out = spec.commandLine().getOut();
        try (ChessVision vision = vision(models)) {
            Optional<Map<String, Boolean>> other =
                    against == null ? Optional.empty() : Optional.of(exactBoards(against, tests));
            Results results = Results.of(
                    new Evaluation(
                            vision,
                            trueCorners,
                            calibrate,
                            every,
                            spec.commandLine().getErr()::println),
                    tests);
            if (listFailures) {
                results.failures().forEach(failure -> out.println(failure.id() + "  " + failure.faults()));
            }
            List<Sheet> headlines = new ArrayList<>(List.of(results.summary()));
            other.ifPresent(boards ->
                    headlines.add(Comparison.of(results.exactBoards(), boards).sheet(String.valueOf(against))));
            headlines.forEach(table -> out.println(table.text()));
            if (sheetFile != null) {
                sheetFile.write(draft -> Pictures.save(
                        FailurePicture.contactSheet(
                                results.failures().stream().limit(gallery).toList()),
                        draft));
            }
            if (files.isPresent()) {
                writeReport(files.get(), results, headlines, vision.classifier());
            }
        }
        return 0;
    }

    private OutputFile sheetFile(Path path) throws IOException {
        if (!FileNames.extension(path).matches("png|jpe?g")) {
            throw new IllegalArgumentException(path + ": name a .png or .jpg file");
        }
        return OutputFile.at(path, ReportFiles.EVAL, inputs, force);
    }

    private int measureDocuments(PrintWriter out) {
        if (report != null || sheet != null || against != null) {
            throw new IllegalArgumentException("--report, --sheet and --against are for pictures, not for documents");
        }
        try (ChessVision vision = vision(models)) {
            for (String set : sets) {
                out.println(DocumentEvaluation.measure(Path.of(set), vision, listFailures ? out::println : fault -> {})
                        .text());
            }
        }
        return 0;
    }

    private int measureGames(PrintWriter out) throws IOException {
        try (ChessVision vision = vision(models)) {
            new GameEvaluation(vision, synthetic.games(), listFailures ? out::println : fault -> {})
                    .measure(sets)
                    .forEach(sheet -> out.println(sheet.text()));
        }
        return 0;
    }

    /** A detector is loaded once more, since the facade gives only its verdict on each square, not its boxes. */
    private void writeReport(ReportFiles files, Results results, List<Sheet> headlines, SquareClassifier classifier)
            throws IOException {
        Optional<ModelBundle> boxes = models.stream()
                .map(Path::of)
                .filter(Files::isDirectory)
                .map(ModelBundle::open)
                .filter(bundle -> bundle.task().equals("detector"))
                .findFirst();
        try (BundledClassifier detector = boxes.map(bundle -> BundledClassifier.load(bundle, new OpenCvRectifier(), 1))
                .orElse(null)) {
            files.write(
                    results, headlines, gallery, classifier, detector == null ? Optional.empty() : detector.detector());
        }
    }

    private static ChessVision vision(List<String> bundles) {
        ChessVision.Builder builder = ChessVision.builder();
        bundles.forEach(builder::model);
        return builder.build();
    }

    private Map<String, Boolean> exactBoards(String other, List<TestSet> tests) {
        if (other.endsWith(".json")) {
            return JsonReport.exactBoards(Path.of(other));
        }
        try (ChessVision vision = vision(other.equals(SHIPPED) ? List.of() : List.of(other))) {
            return Results.of(new Evaluation(vision, trueCorners, calibrate, every, remark -> {}), tests)
                    .exactBoards();
        }
    }

    private List<TestSet> open(String set) throws IOException {
        if (set.startsWith(SYNTHETIC)) {
            return List.of(synthetic.draw(Synthetic.named(set.substring(SYNTHETIC.length()))));
        }
        if (!set.contains("*")) {
            return DataSet.atOrUnder(Path.of(set)).stream().map(this::part).toList();
        }
        File pattern = new File(set);
        List<TestSet> pooled = new ArrayList<>();
        try (DirectoryStream<Path> folders =
                Files.newDirectoryStream(Path.of(Objects.toString(pattern.getParent(), ".")), pattern.getName())) {
            for (Path folder : folders) {
                if (Files.isDirectory(folder)) {
                    pooled.add(part(DataSet.open(folder)).named(pattern.getName()));
                }
            }
        }
        if (pooled.isEmpty()) {
            throw new IllegalArgumentException("no set matches " + set);
        }
        pooled.sort(Comparator.comparing(TestSet::prefix));
        return pooled;
    }

    private TestSet part(DataSet set) {
        inputs.add(set.folder());
        return split == null ? TestSet.of(set) : TestSet.of(set, split);
    }
}
