package io.github.chessvision.book;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.book.internal.source.PageRenderer;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.desktop.internal.AwtImages;
import java.awt.Color;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.optionalcontent.PDOptionalContentGroup;
import org.apache.pdfbox.pdmodel.graphics.optionalcontent.PDOptionalContentProperties;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.Test;

class GlyphStampsTest {
    private static void write(PDPageContentStream content, PDFont font, float size, float y) throws IOException {
        content.beginText();
        content.setFont(font, size);
        content.newLineAtOffset(40.3f, y);
        content.showText("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 and so on, and so on");
        content.endText();
    }

    /** Text of several sizes and colours, some of it clipped, and some on a hidden layer. */
    private static byte[] pdf() throws IOException {
        try (PDDocument document = new PDDocument();
                InputStream face = PDDocument.class.getResourceAsStream(
                        "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf")) {
            PDFont font = PDType0Font.load(document, face);
            PDOptionalContentGroup solutions = new PDOptionalContentGroup("Solutions");
            PDOptionalContentProperties layers = new PDOptionalContentProperties();
            layers.addGroup(solutions);
            layers.setGroupEnabled(solutions, false);
            document.getDocumentCatalog().setOCProperties(layers);
            document.addPage(new PDPage());
            try (PDPageContentStream content = new PDPageContentStream(document, document.getPage(0))) {
                write(content, font, 20, 700);
                write(content, font, 9, 650.2f);
                content.setNonStrokingColor(Color.RED);
                write(content, font, 20, 600);
                content.addRect(0, 0, 300, 560);
                content.clip();
                write(content, font, 20, 550);
                content.beginMarkedContent(COSName.OC, solutions);
                write(content, font, 20, 500);
                content.endMarkedContent();
            }
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            document.save(file);
            return file.toByteArray();
        }
    }

    @Test
    void stampedTextIsWithinAFractionOfAPixelOfPdfBoxs() throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf())) {
            PageRenderer.Picture ours = PageRenderer.render(document, 0);
            Pixels theirs = AwtImages.toPixels(new PDFRenderer(document).renderImage(0, (float) ours.scale()));

            int[] found = ours.pixels().toArgb();
            int[] expected = theirs.toArgb();
            int widestGap = 0;
            for (int i = 0; i < expected.length; i++) {
                for (int shift = 0; shift < 24; shift += 8) {
                    widestGap =
                            Math.max(widestGap, Math.abs(((found[i] >> shift) & 255) - ((expected[i] >> shift) & 255)));
                }
            }
            assertThat(found).contains(0xFF000000, 0xFFFF0000);
            assertThat(widestGap).isLessThan(255 / 3);
        }
    }
}
