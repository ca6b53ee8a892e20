package io.github.chessvision;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.draw.Diagram;
import io.github.chessvision.opencv.BufferedImages;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.image.JPEGFactory;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;

/** Pictures that the project draws itself. */
public final class Samples {
    /** Morphy's game at the opera, before 16. Qb8+. */
    public static final Placement OPERA = Placement.parse("4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4");

    public static final Placement ITALIAN = Placement.parse("r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R");

    private Samples() {}

    public static BufferedImage image(Placement placement) {
        return Diagram.of(placement).toImage(400);
    }

    public static byte[] png(Placement placement) {
        return BufferedImages.encode(image(placement), "png");
    }

    public static BufferedImage blank(int width, int height) {
        BufferedImage paper = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        paper.getGraphics().fillRect(0, 0, width, height);
        return paper;
    }

    /** A page with the opera game on the left and the Italian opening on the right, each 320 pixels wide. */
    public static BufferedImage page() {
        BufferedImage paper = blank(900, 600);
        Diagram.of(OPERA).paint(paper.createGraphics(), 60, 100, 320);
        Diagram.of(ITALIAN).paint(paper.createGraphics(), 500, 100, 320);
        return paper;
    }

    /** A PDF with one of these pictures on each page. */
    public static byte[] scan(BufferedImage... pages) throws IOException {
        try (PDDocument pdf = new PDDocument()) {
            for (BufferedImage picture : pages) {
                addPage(pdf, JPEGFactory.createFromImage(pdf, picture, 0.9f));
            }
            return bytes(pdf);
        }
    }

    /** Adds an A4 page that shows an image 40 points from its left and top edges, at half a point a pixel. */
    public static PDPage addPage(PDDocument pdf, PDImageXObject image) throws IOException {
        PDPage page = new PDPage(PDRectangle.A4);
        pdf.addPage(page);
        try (PDPageContentStream content = new PDPageContentStream(pdf, page)) {
            float height = image.getHeight() / 2f;
            content.drawImage(image, 40, PDRectangle.A4.getHeight() - 40 - height, image.getWidth() / 2f, height);
        }
        return page;
    }

    public static byte[] bytes(PDDocument pdf) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        pdf.save(file);
        return file.toByteArray();
    }
}
