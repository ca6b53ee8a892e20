package io.github.chessvision.cli;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.draw.Diagram;
import io.github.chessvision.opencv.BufferedImages;
import io.github.chessvision.video.VideoWriter;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.graphics.image.JPEGFactory;

/** Inputs that the project draws itself. */
final class Drawn {
    static final Placement OPERA = Placement.parse("4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4");
    static final String OPERA_FEN = OPERA + " w k - 0 1";
    static final Game OPENING = Game.of(
            Position.START, Stream.of("e2e4", "e7e5", "g1f3").map(Move::parse).toList());

    private Drawn() {}

    /** A picture of 640 x 480 pixels with a diagram of 400 at (120, 40), or with none. */
    static BufferedImage screen(Placement placement) {
        BufferedImage screen = new BufferedImage(640, 480, BufferedImage.TYPE_INT_RGB);
        screen.getGraphics().fillRect(0, 0, 640, 480);
        if (placement != null) {
            Diagram.of(placement).paint(screen.createGraphics(), 120, 40, 400);
        }
        return screen;
    }

    static byte[] bytes(Placement placement, String format) {
        return BufferedImages.encode(screen(placement), format);
    }

    static Path png(Path file, Placement placement) throws IOException {
        return Files.write(file, bytes(placement, "png"));
    }

    /** Evidence of the opera game that cannot tell a bishop from a knight on g5. */
    static BoardEvidence tornAtG5() {
        float[] torn = new float[64 * Placement.LABELS];
        for (Placement seen : List.of(OPERA, OPERA.with(Square.G5, Piece.WHITE_KNIGHT))) {
            IntStream.range(0, 64).forEach(cell -> torn[cell * Placement.LABELS + seen.label(cell)] += 0.5f);
        }
        return BoardEvidence.of(torn);
    }

    static byte[] resource(String name) throws IOException {
        try (InputStream file = Drawn.class.getResourceAsStream(name)) {
            return file.readAllBytes();
        }
    }

    static byte[] pdf(Placement... pages) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (PDDocument pdf = new PDDocument()) {
            for (Placement placement : pages) {
                pdf.addPage(new PDPage());
                try (PDPageContentStream content =
                        new PDPageContentStream(pdf, pdf.getPage(pdf.getNumberOfPages() - 1))) {
                    content.drawImage(JPEGFactory.createFromImage(pdf, screen(placement)), 50, 400, 320, 240);
                }
            }
            pdf.setDocumentId(1L);
            pdf.save(file, CompressParameters.NO_COMPRESSION);
        }
        return file.toByteArray();
    }

    /** Ten frames a second: a second with no board, then a second of each position of {@link #OPENING}. */
    static List<BufferedImage> frames() {
        return Stream.concat(
                        Stream.of(screen(null)),
                        OPENING.positions().stream().map(position -> screen(position.placement())))
                .flatMap(picture -> Collections.nCopies(10, picture).stream())
                .toList();
    }

    static Path video(Path file) throws IOException {
        try (VideoWriter video = new VideoWriter(file)) {
            int frame = 0;
            for (BufferedImage picture : frames()) {
                video.write(Frame.of(BufferedImages.toPixels(picture), Duration.ofMillis(100L * frame++)));
            }
        }
        return file;
    }

    static byte[] blank(int side, String format) {
        return BufferedImages.encode(new BufferedImage(side, side, BufferedImage.TYPE_BYTE_BINARY), format);
    }
}
