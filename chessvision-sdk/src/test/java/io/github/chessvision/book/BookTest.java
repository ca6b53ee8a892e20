package io.github.chessvision.book;

import static io.github.chessvision.Samples.ITALIAN;
import static io.github.chessvision.Samples.OPERA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.chessvision.ChessVision;
import io.github.chessvision.Samples;
import io.github.chessvision.book.internal.source.PageRenderer;
import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.draw.VectorDiagrams;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDPageContentStream.AppendMode;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceGray;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceRGB;
import org.apache.pdfbox.pdmodel.graphics.image.CCITTFactory;
import org.apache.pdfbox.pdmodel.graphics.image.JPEGFactory;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BookTest {
    private static final ChessVision VISION = ChessVision.create();

    private final PDDocument pdf = new PDDocument();

    @AfterEach
    void closeDocument() throws IOException {
        pdf.close();
    }

    @AfterAll
    static void close() {
        VISION.close();
    }

    private List<Reading> read() throws IOException {
        return VISION.read(Samples.bytes(pdf));
    }

    private static List<BookPage> pages(byte[] file, String range) {
        List<BookPage> pages = new ArrayList<>();
        try (Book book = Book.open(file)) {
            VISION.read(book, PageRange.parse(range), ReadOptions.DEFAULT, pages::add);
        }
        return pages;
    }

    @Test
    void diagramsComeInOrderWithTheirPagesAndPlaces() throws IOException {
        byte[] file = Samples.scan(Samples.image(ITALIAN), Samples.blank(900, 900), Samples.page());

        List<Reading> boards = VISION.read(file);

        assertThat(boards).extracting(Reading::placement).containsExactly(ITALIAN, OPERA, ITALIAN);
        assertThat(boards).extracting(board -> board.page().getAsInt()).containsExactly(1, 3, 3);
        assertThat(boards.get(2).corners().points().get(0).distance(new Point(290, 90)))
                .isLessThan(3);
        assertThat(pages(file, "2-")).extracting(BookPage::number).containsExactly(2, 3);
        assertThatThrownBy(() -> pages(file, "4-9")).hasMessageContaining("beyond the last page, 3");
    }

    @Test
    void aVectorDiagramIsRead() throws IOException {
        PDPage page = new PDPage(PDRectangle.A4);
        pdf.addPage(page);
        try (PDPageContentStream content = new PDPageContentStream(pdf, page)) {
            VectorDiagrams.draw(OPERA, content, 100, 700, 160);
        }

        assertThat(read()).extracting(Reading::placement).containsExactly(OPERA);
    }

    @ParameterizedTest
    @CsvSource({
        "Black to move, BLACK, SEEN",
        "Schwarz am Zug, BLACK, SEEN",
        "WHITE TO PLAY, WHITE, SEEN",
        "Black resigned, WHITE, ASSUMED"
    })
    void aCaptionGivesTheTurnOfItsOwnDiagramOnly(String caption, Side turn, Basis basis) throws IOException {
        PDPage page = Samples.addPage(pdf, LosslessFactory.createFromImage(pdf, Samples.page()));
        try (PDPageContentStream content = new PDPageContentStream(pdf, page, AppendMode.APPEND, false)) {
            content.beginText();
            content.setFont(new PDType1Font(Standard14Fonts.FontName.HELVETICA), 10);
            content.newLineAtOffset(330, PDRectangle.A4.getHeight() - 270);
            content.showText(caption);
            content.endText();
        }

        List<Reading> boards = read();

        assertThat(boards).extracting(board -> board.position().turnBasis()).containsExactly(Basis.ASSUMED, basis);
        assertThat(boards.get(1).position().turn()).isEqualTo(turn);
    }

    private PDImageXObject packed(byte[] content, COSName filter, int bits) throws IOException {
        return new PDImageXObject(
                pdf,
                new ByteArrayInputStream(content),
                filter,
                400,
                400,
                bits,
                bits == 1 ? PDDeviceGray.INSTANCE : PDDeviceRGB.INSTANCE);
    }

    @Test
    void aJpeg2000ScanIsRead() throws IOException {
        try (InputStream file = BookTest.class.getResourceAsStream("sample.jp2")) {
            Samples.addPage(pdf, packed(file.readAllBytes(), COSName.JPX_DECODE, 8));
        }

        assertThat(read()).extracting(Reading::placement).containsExactly(OPERA);
    }

    @Test
    void faxAndJbig2ScansAreDrawnAlike() throws IOException {
        BufferedImage ink = new BufferedImage(400, 400, BufferedImage.TYPE_BYTE_BINARY);
        ink.getGraphics().drawImage(Samples.image(OPERA), 0, 0, null);
        PDImageXObject fax = CCITTFactory.createFromImage(pdf, ink);
        byte[] coded = fax.getCOSObject().createRawInputStream().readAllBytes();
        // Two JBIG2 segments: the page's size, and one region that is coded as a fax is.
        ByteBuffer jbig2 = ByteBuffer.allocate(59 + coded.length);
        jbig2.putInt(0)
                .put(new byte[] {48, 0, 1})
                .putInt(19)
                .putInt(400)
                .putInt(400)
                .put(new byte[11]);
        jbig2.putInt(1)
                .put(new byte[] {38, 0, 1})
                .putInt(18 + coded.length)
                .putInt(400)
                .putInt(400)
                .put(new byte[9])
                .put((byte) 1)
                .put(coded);
        Samples.addPage(pdf, fax);
        Samples.addPage(pdf, packed(jbig2.array(), COSName.JBIG2_DECODE, 1));

        int[] drawn = PageRenderer.render(pdf, 0).pixels().toArgb();

        assertThat(Arrays.stream(drawn).filter(rgb -> (rgb & 255) < 100).count())
                .isGreaterThan(5000);
        assertThat(Arrays.mismatch(PageRenderer.render(pdf, 1).pixels().toArgb(), drawn))
                .isEqualTo(-1);
    }

    @Test
    void aDamagedPageIsReportedAndTheOthersAreRead() throws IOException {
        Samples.addPage(pdf, packed(new byte[500], COSName.DCT_DECODE, 8));
        Samples.addPage(pdf, JPEGFactory.createFromImage(pdf, Samples.image(OPERA)));

        List<BookPage> pages = pages(Samples.bytes(pdf), "1-");

        assertThat(pages.get(0).error().orElseThrow()).startsWith("page 1 cannot be read");
        assertThat(pages.get(1).boards()).hasSize(1);
        assertThatThrownBy(this::read)
                .isInstanceOf(UnreadableInputException.class)
                .hasMessageContaining("page 1");
    }

    @Test
    void anEncryptedBookSaysSo() throws IOException {
        pdf.addPage(new PDPage());
        pdf.protect(new StandardProtectionPolicy("owner", "reader", new AccessPermission()));

        assertThatThrownBy(this::read)
                .isInstanceOf(UnreadableInputException.class)
                .hasMessageContaining("encrypted");
    }

    @Test
    void aTruncatedBookSaysSo() throws IOException {
        byte[] file = Samples.scan(Samples.image(OPERA), Samples.image(ITALIAN));

        assertThatThrownBy(() -> VISION.read(Arrays.copyOf(file, file.length * 2 / 3)))
                .isInstanceOf(UnreadableInputException.class)
                .hasMessageContainingAll("damaged", "truncated");
        assertThat(VISION.read(Arrays.copyOf(file, file.length + 4096)))
                .as("padded")
                .hasSize(2);
    }

    @Test
    void anImageOverTheLimitIsRefusedBeforeItIsDecoded() throws IOException {
        PDImageXObject image = packed(new byte[1], COSName.FLATE_DECODE, 8);
        Samples.addPage(pdf, image);
        image.setWidth(60_000);
        image.setHeight(60_000);

        assertThatThrownBy(this::read).hasMessageContaining("over the limit of 100 megapixels");
    }

    @Test
    void aBookOverTheLimitIsRefused() {
        for (int page = 0; page <= Book.MOST_PAGES; page++) {
            pdf.addPage(new PDPage());
        }

        assertThatThrownBy(this::read).hasMessageContaining("5001 pages is over the limit");
    }

    @Test
    void pageRangesAreReadAsAPrintDialogReadsThem() {
        assertThat(PageRange.parse("9-, 2 – 3,5,-1").within(10)).containsExactly(1, 2, 3, 5, 9, 10);
        for (String wrong : List.of("", "0", "5-2", "1,,2", "1 2", "x")) {
            assertThatThrownBy(() -> PageRange.parse(wrong), wrong).isInstanceOf(IllegalArgumentException.class);
        }
    }
}
