package io.github.chessvision.lab.eval;

import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.detect.PieceBox;
import io.github.chessvision.core.detect.PieceDetector;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;

/** An evaluation as one page that needs no other file. */
final class HtmlReport {
    /** With more wrong squares than this the grid is misplaced, and no square's map would explain it. */
    private static final int MOST_MAPS = 16;

    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en"><meta charset="utf-8"><title>ChessVision evaluation</title>
            <style>
            body { font: 15px system-ui, sans-serif; margin: 2em; }
            table { border-collapse: collapse; }
            td, th { border-bottom: 1px solid #ddd; padding: .25em .7em; text-align: right; }
            td:first-child, th:first-child { text-align: left; }
            figure { display: inline-block; margin: 0 .6em .6em 0; vertical-align: top; }
            </style>
            <h1>ChessVision evaluation</h1>
            """;

    private final StringBuilder page = new StringBuilder(HEAD);

    void add(Sheet sheet) {
        page.append("<h2>").append(escape(sheet.title())).append("</h2>\n<table>");
        row("th", sheet.header());
        sheet.rows().forEach(row -> row("td", row));
        page.append("</table>\n");
    }

    private void row(String tag, List<String> cells) {
        page.append(cells.stream()
                .map(cell -> "<" + tag + ">" + escape(cell) + "</" + tag + ">")
                .collect(Collectors.joining("", "<tr>", "</tr>\n")));
    }

    void addReliability(List<Breakdown.Band> bands) {
        page.append("""
                <h2>Reliability diagram</h2>
                <p>Confidence across, share of exact boards up, with 95% intervals. Honest confidence lies on the diagonal.</p>
                <svg role="img" aria-label="Reliability diagram" width="320" height="320" viewBox="-4 -4 108 108" stroke-width=".5">
                <path d="M0 0V100H100M0 100L100 0" fill="none" stroke="#999"/>
                """);
        for (Breakdown.Band band : bands) {
            page.append(String.format(
                    Locale.ROOT,
                    "<path d=\"M%1$.1f %2$.1fV%3$.1f\" stroke=\"#26c\"/><circle cx=\"%1$.1f\" cy=\"%4$.1f\" r=\"1.6\" fill=\"#26c\"/>%n",
                    100 * band.confidence(),
                    100 - 100 * band.exact().bound(-1),
                    100 - 100 * band.exact().bound(1),
                    100 - 100 * band.exact().value()));
        }
        page.append("</svg>\n");
    }

    /** Adds the first failures; a detector's boxes are drawn, if there is one. */
    void addGallery(List<Outcome> failures, int shown, SquareClassifier classifier, Optional<PieceDetector> detector)
            throws IOException {
        page.append("<h2>Failures (" + Math.min(shown, failures.size()) + " of " + failures.size() + ")</h2>\n")
                .append("<p>The true outline is green, the one found blue. In a square's map, red patches support the")
                .append(" misreading and blue ones oppose it.</p>\n");
        for (Outcome failure : failures.subList(0, Math.min(shown, failures.size()))) {
            page.append("<h3>" + escape(failure.id()) + "</h3>\n<p>" + escape(failure.faults()) + "</p>\n");
            List<PieceBox> boxes = detector.flatMap(found -> failure.reading()
                            .map(reading -> found.detect(failure.picture().get(), reading.corners())))
                    .orElse(List.of());
            figure(FailurePicture.of(failure, boxes), "board");
            List<Square> wrong = failure.wrongSquares();
            if (!wrong.isEmpty() && wrong.size() <= MOST_MAPS) {
                Saliency saliency = new Saliency(failure, classifier);
                for (Square square : wrong) {
                    figure(saliency.of(square), square.toString());
                }
            }
        }
    }

    private void figure(BufferedImage image, String caption) throws IOException {
        ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
        ImageIO.write(image, "jpg", jpeg);
        page.append("<figure><img alt=\"" + caption + "\" src=\"data:image/jpeg;base64,")
                .append(Base64.getEncoder().encodeToString(jpeg.toByteArray()))
                .append("\"><figcaption>" + caption + "</figcaption></figure>\n");
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    String html() {
        return page + "</html>\n";
    }
}
