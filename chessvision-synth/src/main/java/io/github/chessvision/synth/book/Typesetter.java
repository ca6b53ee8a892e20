package io.github.chessvision.synth.book;

import io.github.chessvision.core.chess.Placement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.jspecify.annotations.Nullable;

/** Sets text and diagrams on numbered A4 pages, in columns or at given places. Units are points from the top left. */
final class Typesetter implements AutoCloseable {
    static final float MARGIN = 50;
    static final float WIDTH = PDRectangle.A4.getWidth() - 2 * MARGIN;
    static final float SIZE = 9;

    private static final float HEIGHT = PDRectangle.A4.getHeight();
    private static final float LEADING = 12;
    private static final float GUTTER = 14;

    private final PDDocument pdf = new PDDocument();
    private final PDFont plain;
    private final PDFont bold;
    private final BookFont pieces;
    private final boolean coordinates;
    private @Nullable PDPageContentStream content;
    private int columns = 1;
    private int column;
    private float x;
    private float y;

    /** Takes the folder of the DejaVu fonts, which have figurines and Cyrillic. */
    Typesetter(Path fonts, BookFont pieces, boolean coordinates) throws IOException {
        plain = PDType0Font.load(pdf, fonts.resolve("DejaVuSans.ttf").toFile());
        bold = PDType0Font.load(pdf, fonts.resolve("DejaVuSans-Bold.ttf").toFile());
        this.pieces = pieces;
        this.coordinates = coordinates;
    }

    int page() {
        return pdf.getNumberOfPages();
    }

    void newPage(int count) throws IOException {
        endPage();
        PDPage page = new PDPage(PDRectangle.A4);
        pdf.addPage(page);
        content = new PDPageContentStream(pdf, page);
        columns = count;
        column = 0;
        x = 0;
        y = MARGIN;
    }

    private void endPage() throws IOException {
        if (content != null) {
            text(Integer.toString(page()), MARGIN + WIDTH / 2, HEIGHT - 25, SIZE, false);
            Objects.requireNonNull(content).close();
        }
    }

    private float columnWidth() {
        return (WIDTH + GUTTER) / columns - GUTTER;
    }

    private float left() {
        return MARGIN + column * (columnWidth() + GUTTER);
    }

    /** Goes to the next column unless this one has so much room. */
    void need(float height) throws IOException {
        if (y + height > HEIGHT - MARGIN) {
            y = MARGIN;
            if (++column == columns) {
                newPage(columns);
            }
        }
    }

    void words(String text, boolean isBold) throws IOException {
        for (String word : text.split(" ", -1)) {
            if (x > 0 && x + width(word, SIZE, isBold) > columnWidth()) {
                y += LEADING;
                x = 0;
            }
            need(LEADING);
            text(word, left() + x, y + SIZE, SIZE, isBold);
            x += width(word + " ", SIZE, isBold);
        }
    }

    /** Sticks a footnote's number to the last word. */
    void footnote() throws IOException {
        text("1", left() + x - width(" ", SIZE, false), y + SIZE / 2, 0.65f * SIZE, false);
        x += SIZE / 2;
    }

    void endParagraph() {
        y += x > 0 ? LEADING + 4 : 0;
        x = 0;
    }

    void heading(String text, float size) throws IOException {
        endParagraph();
        need(3 * size);
        text(text, left(), y + 1.3f * size, size, true);
        y += 2 * size;
    }

    /** Sets a diagram in the column, over its caption if it has one. */
    void diagram(Placement placement, float side, String caption) throws IOException {
        endParagraph();
        need(1.25f * side + 2 * LEADING);
        board(placement, left() + (columnWidth() - side) / 2, y + side / 8, side);
        y += 1.25f * side;
        if (!caption.isEmpty()) {
            text(caption, left() + (columnWidth() - width(caption, SIZE, false)) / 2, y + SIZE, SIZE, false);
            y += 2 * LEADING;
        }
    }

    void board(Placement placement, float left, float top, float side) throws IOException {
        Objects.requireNonNull(content)
                .drawImage(
                        LosslessFactory.createFromImage(pdf, pieces.draw(placement, 40, coordinates)),
                        left - side / 8,
                        HEIGHT - top - 9 * side / 8,
                        1.25f * side,
                        1.25f * side);
    }

    void text(String text, float left, float baseline, float size, boolean isBold) throws IOException {
        PDPageContentStream page = Objects.requireNonNull(content);
        page.beginText();
        page.setFont(isBold ? bold : plain, size);
        page.newLineAtOffset(left, HEIGHT - baseline);
        page.showText(text);
        page.endText();
    }

    private float width(String text, float size, boolean isBold) throws IOException {
        return (isBold ? bold : plain).getStringWidth(text) / 1000 * size;
    }

    void save(Path file) throws IOException {
        endPage();
        pdf.save(file.toFile());
    }

    @Override
    public void close() throws IOException {
        pdf.close();
    }
}
