package io.github.chessvision.bench;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.draw.Diagram;
import io.github.chessvision.opencv.BufferedImages;
import io.github.chessvision.video.VideoWriter;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.image.JPEGFactory;

/** The book, the video and the folders that are timed. */
final class LongInputs {
    static final int PAGES = 40;
    static final int DIAGRAMS_A_PAGE = 3;
    static final int FRAMES_A_SECOND = 25;
    static final int SECONDS_A_POSITION = 2;
    static final int FILMED_STILLS = 10;
    static final Game GAME = Game.of(
            Position.START,
            Stream.of("e2e4 e7e5 g1f3 d7d6 d2d4 c8g4 d4e5 g4f3 d1f3 d6e5 f1c4 g8f6 f3b3 d8e7".split(" ", -1))
                    .map(Move::parse)
                    .toList());

    private LongInputs() {}

    /** A4 pages of text and diagrams, as grey JPEGs of 200 dpi. */
    static void book(Path file) throws IOException {
        BufferedImage page = Picture.paper(1654, 2339, 26);
        Graphics2D pen = page.createGraphics();
        for (int i = 0; i < DIAGRAMS_A_PAGE; i++) {
            pen.fillRect(130 + i % 2 * 800, 130 + i * 700, 540, 540);
            Diagram.of(GAME.positions().get(4 * i + 4).placement())
                    .paint(page.createGraphics(), 160 + i % 2 * 800, 160 + i * 700, 480);
        }
        BufferedImage grey = new BufferedImage(page.getWidth(), page.getHeight(), BufferedImage.TYPE_BYTE_GRAY);
        grey.getGraphics().drawImage(page, 0, 0, null);
        byte[] scan = BufferedImages.encode(grey, "jpeg");
        try (PDDocument pdf = new PDDocument()) {
            for (int number = 0; number < PAGES; number++) {
                pdf.addPage(new PDPage(PDRectangle.A4));
                try (PDPageContentStream content = new PDPageContentStream(pdf, pdf.getPage(number))) {
                    content.drawImage(
                            JPEGFactory.createFromByteArray(pdf, scan),
                            0,
                            0,
                            PDRectangle.A4.getWidth(),
                            PDRectangle.A4.getHeight());
                }
            }
            pdf.save(file.toFile());
        }
    }

    /** A screen with each position of the game, at 720p. */
    private static List<BufferedImage> screens() {
        return GAME.positions().stream()
                .map(position -> Picture.screen(position.placement(), 1280, 720))
                .toList();
    }

    static void video(Path file) throws IOException {
        try (VideoWriter video = new VideoWriter(file)) {
            long frame = 0;
            for (BufferedImage screen : screens()) {
                Pixels pixels = BufferedImages.toPixels(screen);
                for (int i = 0; i < FRAMES_A_SECOND * SECONDS_A_POSITION; i++) {
                    video.write(Frame.of(pixels, Duration.ofMillis(1000 * frame++ / FRAMES_A_SECOND)));
                }
            }
        }
    }

    /** A camera's 1080p video of a game's first stills, a second each, with noise that differs from frame to frame. */
    static void film(List<Path> stills, Path file) throws IOException {
        try (VideoWriter video = new VideoWriter(file)) {
            long frame = 0;
            for (Path still : stills.subList(0, FILMED_STILLS)) {
                BufferedImage scene = ImageIO.read(still.toFile());
                List<Pixels> noisy = Stream.of(2, 3)
                        .map(grain -> BufferedImages.toPixels(Picture.grainy(scene, 1920, 1080, grain)))
                        .toList();
                for (int i = 0; i < FRAMES_A_SECOND; i++) {
                    video.write(Frame.of(noisy.get(i % 2), Duration.ofMillis(1000 * frame++ / FRAMES_A_SECOND)));
                }
            }
        }
    }

    static void diagrams(Path folder, int count) throws IOException {
        Files.createDirectories(folder);
        List<byte[]> jpegs = GAME.positions().stream()
                .map(position -> Picture.jpeg(Diagram.of(position.placement()).toImage(400)))
                .toList();
        for (int i = 0; i < count; i++) {
            Files.write(folder.resolve(i + ".jpg"), jpegs.get(i % jpegs.size()));
        }
    }
}
