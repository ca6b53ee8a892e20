package io.github.chessvision.lab.harvest;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.draw.Diagram;
import io.github.chessvision.synth.Pictures;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Pages on which a person checks the labels, the highest loss first. */
final class ReviewSheet {
    /** The side of each picture, in pixels. */
    static final int SIDE = 280;

    private static final int ROWS = 6;
    private static final int CAPTION = 24;

    /**
     * One labelled photo.
     *
     * @param screen the digital board as it showed the position; nothing if a PGN stood in for it
     */
    record Row(Path photo, Optional<Path> screen, Match match) {}

    private ReviewSheet() {}

    /** Draws the real board, the digital one, and the label with the squares marked that the photo net reads otherwise. */
    static void write(List<Row> rows, Path folder) throws IOException {
        Files.createDirectories(folder);
        List<Row> sorted = rows.stream()
                .sorted(Comparator.comparingDouble(row -> -row.match().loss()))
                .toList();
        for (int first = 0; first < sorted.size(); first += ROWS) {
            List<Row> page = sorted.subList(first, Math.min(sorted.size(), first + ROWS));
            BufferedImage sheet =
                    new BufferedImage(3 * SIDE, page.size() * (CAPTION + SIDE), BufferedImage.TYPE_INT_RGB);
            Graphics2D graphics = sheet.createGraphics();
            graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            for (Row row : page) {
                draw(row, graphics);
                graphics.translate(0, CAPTION + SIDE);
            }
            graphics.dispose();
            Pictures.save(
                    Pictures.pixels(sheet),
                    folder.resolve(String.format(Locale.ROOT, "page-%03d.jpg", first / ROWS + 1)));
        }
    }

    private static void draw(Row row, Graphics2D graphics) {
        Match match = row.match();
        Placement label = match.stretch().placement();
        Placement seen = match.seen();
        graphics.setColor(Color.WHITE);
        graphics.drawString(
                String.format(Locale.ROOT, "%s   loss %.3f", row.photo().getFileName(), match.loss()), 4, CAPTION - 7);
        BufferedImage photo = Pictures.load(row.photo());
        int longSide = Math.max(photo.getWidth(), photo.getHeight());
        graphics.drawImage(
                photo, 0, CAPTION, SIDE * photo.getWidth() / longSide, SIDE * photo.getHeight() / longSide, null);
        row.screen().ifPresent(screen -> graphics.drawImage(Pictures.load(screen), SIDE, CAPTION, null));
        Diagram.of(label)
                .marking(Square.ALL.stream()
                        .filter(square -> !seen.at(square).equals(label.at(square)))
                        .toList())
                .paint(graphics, 2 * SIDE, CAPTION, SIDE);
    }
}
