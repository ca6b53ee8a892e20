package io.github.chessvision.lab.eval;

import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.detect.PieceDetector;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Where a report goes: a page, and the same figures for programs beside it. */
record ReportFiles(Path page, Path figures) {
    private static final String PAGE = ".html";

    /** Checks the name and makes the folder, so that a slip does not cost a whole evaluation. */
    static ReportFiles at(Path page) {
        String name = String.valueOf(page.getFileName());
        if (!name.endsWith(PAGE)) {
            throw new IllegalArgumentException(page + ": a report's name ends in " + PAGE);
        }
        try {
            Files.createDirectories(page.toAbsolutePath().resolveSibling(""));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + page, e);
        }
        return new ReportFiles(page, page.resolveSibling(name.substring(0, name.length() - PAGE.length()) + ".json"));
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
        Files.writeString(figures, JsonReport.of(results, tables));
        HtmlReport html = new HtmlReport();
        tables.forEach(html::add);
        html.addReliability(breakdown.reliability());
        html.addGallery(results.failures(), failures, classifier, detector);
        Files.writeString(page, html.html());
    }
}
