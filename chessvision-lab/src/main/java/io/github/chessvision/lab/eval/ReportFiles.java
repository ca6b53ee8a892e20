package io.github.chessvision.lab.eval;

import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.detect.PieceDetector;
import io.github.chessvision.core.internal.files.OutputFile;
import io.github.chessvision.core.internal.files.Signature;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Where a report goes: a page, and the same figures for programs beside it. */
record ReportFiles(OutputFile page, OutputFile figures) {
    static final Signature EVAL = new Signature("lab eval");

    private static final String PAGE = ".html";

    /** Checks the name and makes the folder, so that a slip does not cost a whole evaluation. */
    static ReportFiles at(Path page, List<Path> inputs, boolean force) throws IOException {
        String name = String.valueOf(page.getFileName());
        if (!name.endsWith(PAGE)) {
            throw new IllegalArgumentException(page + ": a report's name ends in " + PAGE);
        }
        Files.createDirectories(page.toAbsolutePath().resolveSibling(""));
        Path figures = page.resolveSibling(name.substring(0, name.length() - PAGE.length()) + ".json");
        return new ReportFiles(OutputFile.at(page, EVAL, inputs, force), OutputFile.at(figures, EVAL, inputs, force));
    }

    /** Writes the headline tables, then the closer ones and the first so many failures. */
    void write(
            Results results,
            List<Sheet> headlines,
            int failures,
            SquareClassifier classifier,
            Optional<PieceDetector> detector)
            throws IOException {
        Breakdown breakdown = new Breakdown(results.pooled());
        List<Sheet> tables =
                Stream.concat(headlines.stream(), breakdown.sheets().stream()).toList();
        figures.write(JsonReport.of(results, tables).getBytes(StandardCharsets.UTF_8));
        HtmlReport html = new HtmlReport();
        tables.forEach(html::add);
        html.addReliability(breakdown.reliability());
        html.addGallery(results.failures(), failures, classifier, detector);
        page.write(html.html().getBytes(StandardCharsets.UTF_8));
    }
}
