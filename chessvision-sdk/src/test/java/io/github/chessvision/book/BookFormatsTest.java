package io.github.chessvision.book;

import static io.github.chessvision.Samples.ITALIAN;
import static io.github.chessvision.Samples.OPERA;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.chessvision.ChessVision;
import io.github.chessvision.Samples;
import io.github.chessvision.book.internal.source.PageRenderer;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.core.read.Reading;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDPageContentStream.AppendMode;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.util.Matrix;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BookFormatsTest {
    private static final ChessVision VISION = ChessVision.create();
    private static final List<Move> MATE = List.of(Move.parse("b3b8"), Move.parse("d7b8"), Move.parse("d1d8"));

    @AfterAll
    static void close() {
        VISION.close();
    }

    private static Study study(byte[] file) {
        try (Book book = Book.open(file)) {
            return VISION.read(book, PageRange.ALL, ReadOptions.DEFAULT, page -> {});
        }
    }

    private static void assertEachBoardLiesInItsPicture(byte[] file) {
        try (Book book = Book.open(file)) {
            Study study = VISION.read(book, PageRange.ALL, ReadOptions.DEFAULT, page -> {});
            assertThat(study.entries()).hasSizeGreaterThan(1).allSatisfy(entry -> {
                DecodedImage picture = book.picture(entry.page(), entry.index(), VISION.decoder());
                List<Point> corners = entry.board()
                        .corners()
                        .mapped(picture.toDisplayed().inverse())
                        .points();
                assertThat(VISION.read(picture.pixels(), ReadOptions.DEFAULT.withCorners(corners)))
                        .extracting(Reading::placement)
                        .containsExactly(entry.board().placement());
            });
        }
    }

    @Test
    void anEpubsBoardGivesItsOwnPicture() throws IOException {
        assertEachBoardLiesInItsPicture(
                zip(epub("<img src='../art/italian.png'/><img src='../art/the%20opera.png'/>")));
    }

    @Test
    void everyPageOfATiffIsRead() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("tiff").next();
        try (ImageOutputStream stream = ImageIO.createImageOutputStream(file)) {
            writer.setOutput(stream);
            writer.prepareWriteSequence(null);
            for (BufferedImage page : List.of(Samples.blank(300, 300), Samples.image(OPERA), Samples.image(ITALIAN))) {
                writer.writeToSequence(new IIOImage(page, null, null), null);
            }
            writer.endWriteSequence();
        }

        List<Reading> boards = VISION.read(file.toByteArray());

        assertThat(boards).extracting(Reading::placement).containsExactly(OPERA, ITALIAN);
        assertThat(boards).extracting(board -> board.page().getAsInt()).containsExactly(2, 3);
        assertEachBoardLiesInItsPicture(file.toByteArray());
    }

    private static byte[] zip(Map<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(file)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return file.toByteArray();
    }

    private static Map<String, byte[]> epub(String exercises) {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        entries.put("mimetype", "application/epub+zip".getBytes(UTF_8));
        entries.put(
                "META-INF/container.xml",
                "<container><rootfiles><rootfile full-path='OPS/book.opf'/></rootfiles></container>".getBytes(UTF_8));
        entries.put("OPS/book.opf", """
                <package><manifest><item id="b" href="text/b.xhtml"/><item id="a" href="text/a.xhtml"/></manifest>
                <spine><itemref idref="a"/><itemref idref="b"/></spine></package>""".getBytes(UTF_8));
        entries.put(
                "OPS/text/a.xhtml",
                ("<html><head><title/></head><body>" + exercises + "</body></html>").getBytes(UTF_8));
        entries.put("OPS/text/b.xhtml", """
                <html><head><link rel="stylesheet" href="../style.css"/></head><body><h2>Solutions</h2>
                <p>1) He saw 16.♕xe6+, then <span class="main">16.♕b8+<sup>3</sup>&nbsp;♘xb8 17.♖d8#</span></p></body></html>""".getBytes(UTF_8));
        entries.put("OPS/style.css", "p { margin: 0 } span.main { font-weight: bold }".getBytes(UTF_8));
        entries.put("OPS/art/the opera.png", Samples.png(OPERA));
        entries.put("OPS/art/italian.png", Samples.png(ITALIAN));
        return entries;
    }

    @Test
    void anEpubGivesItsPicturesCaptionsAndMoves() throws IOException {
        List<StudyEntry> entries = study(zip(epub("""
                <p>Exercise 1</p><p><img src="../art/the%20opera.png"/></p><p>White to move</p>
                <p>Exercise 2</p><p><img src="../art/italian.png"/></p><p>Black to move</p>"""))).entries();

        assertThat(entries).extracting(entry -> entry.board().placement()).containsExactly(OPERA, ITALIAN);
        assertThat(entries)
                .extracting(entry -> entry.caption().number())
                .containsExactly(Optional.of("1"), Optional.of("2"));
        assertThat(entries)
                .extracting(entry -> entry.board().position().turn())
                .containsExactly(Side.WHITE, Side.BLACK);
        assertThat(entries.get(0).moves()).isEqualTo(MATE);
    }

    @Test
    void aPictureThatAnEpubLacksIsReportedAndTheOthersAreRead() throws IOException {
        Study study = study(zip(epub("<img src='../../../lost.png'/><img src='../art/italian.png'/>")));

        assertThat(study.boards()).hasSize(1);
        assertThat(study.errors()).singleElement().asString().contains("page 1", "lost.png is missing");
    }

    @Test
    void aLockedEpubAndAWordFileSayWhatTheyAre() throws IOException {
        Map<String, byte[]> locked = epub("");
        locked.put(
                "META-INF/encryption.xml",
                "<encryption><enc:CipherReference URI='OPS/text/a.xhtml'/></encryption>".getBytes(UTF_8));

        assertThatThrownBy(() -> VISION.read(zip(locked))).hasMessageContaining("DRM");
        assertThatThrownBy(() -> VISION.read(zip(Map.of("word/document.xml", new byte[1]))))
                .isInstanceOf(UnreadableInputException.class)
                .hasMessageContainingAll("Word", "EPUB", "as PDF");
    }

    /** A blank page, then one whose forms each draw the next ten times, then a diagram. */
    private static byte[] nestedForms() throws IOException {
        try (PDDocument pdf = new PDDocument()) {
            PDFormXObject outer = null;
            for (int depth = 0; depth < 14; depth++) {
                PDFormXObject form = new PDFormXObject(pdf);
                form.setBBox(new PDRectangle(9, 9));
                form.setResources(new PDResources());
                try (OutputStream content = form.getContentStream().createOutputStream()) {
                    content.write((outer == null
                                    ? ""
                                    : ("/" + form.getResources().add(outer).getName() + " Do ").repeat(10))
                            .getBytes(ISO_8859_1));
                }
                outer = form;
            }
            pdf.addPage(new PDPage());
            pdf.addPage(new PDPage());
            try (PDPageContentStream content = new PDPageContentStream(pdf, pdf.getPage(1))) {
                content.drawForm(outer);
            }
            Samples.addPage(pdf, LosslessFactory.createFromImage(pdf, Samples.image(OPERA)));
            return Samples.bytes(pdf);
        }
    }

    @Test
    void aPageOfEndlessWorkIsReportedAndTheOthersAreRead() throws IOException {
        Study study = study(nestedForms());

        assertThat(study.errors()).containsExactly("page 2 cannot be read: it is too complex to draw");
        assertThat(study.boards()).hasSize(1);
    }

    @Test
    void drawingStopsWhenItsThreadIsInterrupted() throws IOException {
        try (PDDocument pdf = Loader.loadPDF(nestedForms())) {
            Thread.currentThread().interrupt();
            try {
                assertThatThrownBy(() -> PageRenderer.render(pdf, 1)).isInstanceOf(CancellationException.class);
            } finally {
                assertThat(Thread.interrupted()).isTrue();
            }
        }
    }

    @Test
    void aPosterIsDrawnFinelyEnoughForSmallDiagrams() throws IOException {
        try (PDDocument pdf = new PDDocument()) {
            pdf.addPage(new PDPage(PDRectangle.A0));
            try (PDPageContentStream content = new PDPageContentStream(pdf, pdf.getPage(0))) {
                content.drawImage(LosslessFactory.createFromImage(pdf, Samples.image(OPERA)), 1500, 900, 142, 142);
            }

            assertThat(VISION.read(Samples.bytes(pdf)))
                    .extracting(Reading::placement)
                    .containsExactly(OPERA);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 90, 180, 270})
    void hiddenTextIsReadOnAPageOfAnyRotation(int rotation) throws IOException {
        try (PDDocument pdf = new PDDocument()) {
            PDPage page = new PDPage(new PDRectangle(20, 30, 500, 700));
            page.setRotation(rotation);
            pdf.addPage(page);
            try (PDPageContentStream content = new PDPageContentStream(pdf, page)) {
                content.transform(Matrix.getRotateInstance(Math.toRadians(rotation), 270, 380));
                content.drawImage(LosslessFactory.createFromImage(pdf, Samples.image(OPERA)), 0, 0, 160, 160);
                content.beginText();
                content.setRenderingMode(RenderingMode.NEITHER);
                content.setFont(new PDType1Font(Standard14Fonts.FontName.HELVETICA), 10);
                content.newLineAtOffset(0, -15);
                content.showText("Diagram 7");
                content.newLineAtOffset(0, -15);
                content.showText("16.Qb8+ Nxb8 17.Rd8#");
                content.endText();
            }

            StudyEntry entry = study(Samples.bytes(pdf)).entries().get(0);

            assertThat(entry.caption().number()).contains("7");
            assertThat(entry.moves()).isEqualTo(MATE);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Type0", "Type3", "TrueType", "CIDFontType2"})
    void aDamagedFontLosesNoBoard(String kind) throws IOException {
        try (PDDocument pdf = new PDDocument()) {
            PDPage page = Samples.addPage(pdf, LosslessFactory.createFromImage(pdf, Samples.image(OPERA)));
            PDType1Font font = new PDType1Font(Standard14Fonts.FontName.HELVETICA);
            try (PDPageContentStream content = new PDPageContentStream(pdf, page, AppendMode.APPEND, false)) {
                content.beginText();
                content.setFont(font, 10);
                content.showText("Black to move");
                content.endText();
            }
            font.getCOSObject().setName(COSName.SUBTYPE, kind);
            font.getCOSObject().setItem(COSName.TO_UNICODE, new COSDictionary());

            assertThat(VISION.read(Samples.bytes(pdf)))
                    .extracting(Reading::placement)
                    .containsExactly(OPERA);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void theBookCorrectsAPieceThatIsMisreadOftenOrAlways(int every) throws IOException {
        List<Placement> game = new ArrayList<>();
        Position position = Position.of(ITALIAN);
        for (String plies : List.of("c2c3 g8f6", "d2d3 d7d6", "b1d2 a7a6", "h2h3 h7h6")) {
            for (String ply : plies.split(" ", -1)) {
                position = position.after(Move.parse(ply));
            }
            game.add(position.placement());
        }
        // On every board, or every other, it takes the bishop on c4 for a knight, with some doubt.
        AtomicInteger boards = new AtomicInteger();
        ChessVision.Builder parts = ChessVision.builder().threads(1).classifier((image, corners) -> {
            BoardEvidence seen = VISION.classifier().classify(image, corners);
            float[] chances = new float[64 * Placement.LABELS];
            for (int i = 0; i < chances.length; i++) {
                chances[i] = seen.probability(i / Placement.LABELS, i % Placement.LABELS);
            }
            if (boards.getAndIncrement() % every == 0) {
                chances[Square.C4.index() * Placement.LABELS + Piece.WHITE_BISHOP.label()] = 0.001f;
                chances[Square.C4.index() * Placement.LABELS + Piece.WHITE_KNIGHT.label()] = 0.999f;
            }
            return seen.withProbabilities(chances);
        });
        List<Reading> byPage = new ArrayList<>();

        try (ChessVision confused = parts.build();
                Book book =
                        Book.open(Samples.scan(game.stream().map(Samples::image).toArray(BufferedImage[]::new)))) {
            Study study = confused.read(book, PageRange.ALL, ReadOptions.DEFAULT, page -> byPage.addAll(page.boards()));

            assertThat(byPage).extracting(Reading::placement).isNotEqualTo(game);
            assertThat(study.boards()).extracting(Reading::placement).isEqualTo(game);
        }
    }
}
