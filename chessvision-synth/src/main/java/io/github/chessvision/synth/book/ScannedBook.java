package io.github.chessvision.synth.book;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.synth.MasterGames;
import io.github.chessvision.synth.Pictures;
import io.github.chessvision.synth.diagram.DiagramPainter;
import io.github.chessvision.synth.diagram.Numbering;
import io.github.chessvision.synth.faults.Chance;
import io.github.chessvision.synth.faults.Inking;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.io.IOUtils;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.image.JPEGFactory;

/** Writes a book of A4 pages in two columns, with 0 to 6 diagrams, text and tables, as if scanned at 200 dpi. */
public record ScannedBook(Engraver engraver, MasterGames games, Chance chance) {
    /** Draws a diagram with its margin. */
    @FunctionalInterface
    public interface Engraver {
        /** Takes a square's side in pixels. */
        BufferedImage draw(Placement placement, int square);

        /** Returns an engraver that picks another font and style for each diagram. */
        static Engraver mixed(DiagramPainter painter, Chance chance) {
            return (placement, square) -> {
                DiagramPainter.Order order =
                        new DiagramPainter.Order(true, false, Numbering.printedIf(chance.of(0.5)), false, square);
                return Pictures.image(
                        painter.paint(placement, order, chance).scene().image());
            };
        }
    }

    // In pixels.
    private static final int WIDTH = 1654;
    private static final int HEIGHT = 2339;
    private static final int MARGIN = 110;
    private static final int SLOT_WIDTH = (WIDTH - 2 * MARGIN) / 2;
    private static final int SLOT_HEIGHT = (HEIGHT - 2 * MARGIN) / 3;
    private static final int LINE = 36;

    private static final List<String> WORDS = List.of(
            "the",
            "knight",
            "now",
            "wins",
            "a",
            "pawn",
            "since",
            "file",
            "is",
            "open",
            "and",
            "17.Nxe5",
            "Qb6+",
            "23...Rfd8",
            "O-O",
            "exd5",
            "with",
            "pressure",
            "after",
            "which",
            "king",
            "cannot",
            "escape",
            "Bg4!",
            "1-0");

    /** A printed diagram, with its centre in points from the page's top left. */
    public record Printed(Placement placement, Point centre) {}

    /** Writes the file, and returns each page's diagrams. */
    public List<List<Printed>> write(Path file, int pages) throws IOException {
        List<List<Printed>> truth = new ArrayList<>();
        try (PDDocument pdf = new PDDocument(IOUtils.createTempFileOnlyStreamCache())) {
            for (int number = 0; number < pages; number++) {
                List<Printed> diagrams = new ArrayList<>();
                BufferedImage scan = page(diagrams);
                PDPage page = new PDPage(PDRectangle.A4);
                pdf.addPage(page);
                try (PDPageContentStream content = new PDPageContentStream(pdf, page)) {
                    content.drawImage(
                            JPEGFactory.createFromImage(pdf, scan, 0.6f),
                            0,
                            0,
                            PDRectangle.A4.getWidth(),
                            PDRectangle.A4.getHeight());
                }
                truth.add(diagrams);
            }
            pdf.save(file.toFile());
        }
        return truth;
    }

    private BufferedImage page(List<Printed> diagrams) {
        BufferedImage paper = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = paper.createGraphics();
        pen.fillRect(0, 0, WIDTH, HEIGHT);
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.rotate(Math.toRadians(chance.between(-1, 1)), WIDTH / 2.0, HEIGHT / 2.0);
        pen.setColor(Color.BLACK);
        pen.setFont(new Font(Font.SERIF, Font.PLAIN, 26));
        int square = chance.whole(40, 68);
        int left = chance.whole(0, 6);
        for (int slot = 0; slot < 6; slot++) {
            int x = MARGIN + slot % 2 * SLOT_WIDTH;
            int y = MARGIN + slot / 2 * SLOT_HEIGHT;
            if (chance.of(left / (6.0 - slot))) {
                left--;
                diagrams.add(diagram(pen, x, y, square));
            } else if (chance.of(0.25)) {
                table(pen, x, y);
            } else {
                text(pen, x, y, y + SLOT_HEIGHT);
            }
        }
        BufferedImage grey = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_BYTE_GRAY);
        grey.getGraphics().drawImage(Pictures.image(Inking.apply(Pictures.pixels(paper), square, chance)), 0, 0, null);
        return grey;
    }

    private Printed diagram(Graphics2D pen, int x, int y, int square) {
        Placement placement = games.randomHeldBackPlacement(chance.random());
        BufferedImage drawn = engraver.draw(placement, square);
        pen.drawImage(drawn, x + (SLOT_WIDTH - drawn.getWidth()) / 2, y, null);
        text(pen, x, y + drawn.getHeight(), y + SLOT_HEIGHT);
        Point2D centre = pen.getTransform()
                .transform(new Point2D.Double(x + SLOT_WIDTH / 2.0, y + drawn.getHeight() / 2.0), null);
        double points = PDRectangle.A4.getWidth() / WIDTH;
        return new Printed(placement, new Point(centre.getX() * points, centre.getY() * points));
    }

    private void text(Graphics2D pen, int x, int top, int bottom) {
        for (int y = top + LINE; y < bottom; y += LINE) {
            StringBuilder line = new StringBuilder();
            while (pen.getFontMetrics().stringWidth(line.toString()) < SLOT_WIDTH - 170) {
                line.append(chance.pick(WORDS)).append(' ');
            }
            pen.drawString(line.toString(), x, y);
        }
    }

    /** A tournament's cross-table: a square grid with a black diagonal, the likeliest thing to be taken for a board. */
    private void table(Graphics2D pen, int x, int y) {
        int players = chance.whole(6, 12);
        int cell = chance.whole(40, 48);
        for (int row = 0; row < players; row++) {
            pen.drawString(chance.pick(WORDS), x, y + (row + 1) * cell);
            for (int column = 0; column < players; column++) {
                int left = x + 130 + column * cell;
                int top = y + 12 + row * cell;
                pen.drawRect(left, top, cell, cell);
                if (row == column) {
                    pen.fillRect(left, top, cell, cell);
                }
                pen.drawString(chance.pick(List.of("0", "1", "½")), left + cell / 4, top + 3 * cell / 4);
            }
        }
    }
}
