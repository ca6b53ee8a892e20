package io.github.chessvision.bench;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.draw.Diagram;
import io.github.chessvision.opencv.BufferedImages;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Random;
import java.util.SplittableRandom;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** The pictures that are timed. All but one hold a board, and each is the same on every run. */
public enum Picture {
    THUMBNAIL("100 px diagram, PNG"),
    DIAGRAM("400 px diagram, JPEG"),
    SCREENSHOT("4K page full of text, PNG"),
    PHOTO_12MP("12 megapixel photo, JPEG"),
    PHOTO_48MP("48 megapixel photo, JPEG"),
    NO_BOARD("12 megapixel photo with no board, JPEG");

    static final Placement PLACEMENT = Placement.parse("4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4");

    /** Sensor noise, in grey levels either way, that brings a 12 megapixel file to a phone's 3 MB. */
    private static final int GRAIN = 7;

    final String label;

    Picture(String label) {
        this.label = label;
    }

    byte[] file() {
        return switch (this) {
            case THUMBNAIL -> BufferedImages.encode(Diagram.of(PLACEMENT).toImage(100), "png");
            case DIAGRAM -> jpeg(Diagram.of(PLACEMENT).toImage(400));
            case SCREENSHOT -> BufferedImages.encode(screen(PLACEMENT, 3840, 2160), "png");
            case PHOTO_12MP -> jpeg(photo(4000, 3000));
            case PHOTO_48MP -> jpeg(photo(8000, 6000));
            case NO_BOARD -> jpeg(grainy(clutter(), 4000, 3000, GRAIN));
        };
    }

    /** A board beside columns of text, as on a chess site. */
    static BufferedImage screen(Placement placement, int width, int height) {
        BufferedImage screen = paper(width, height, height / 60);
        Diagram.of(placement).paint(screen.createGraphics(), width / 4, height / 6, 2 * height / 3);
        return screen;
    }

    static BufferedImage paper(int width, int height, int letters) {
        BufferedImage paper = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D pen = paper.createGraphics();
        pen.fillRect(0, 0, width, height);
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        pen.setColor(Color.DARK_GRAY);
        pen.setFont(new Font(Font.SERIF, Font.PLAIN, letters));
        Random random = new Random(1);
        for (int y = 2 * letters; y < height; y += 3 * letters / 2) {
            for (int x = letters; x < width; x += 5 * letters) {
                pen.drawString(random.nextInt(1, 60) + ". N" + Square.ofIndex(random.nextInt(64)), x, y);
            }
        }
        return paper;
    }

    /** A rendered scene of a physical board. */
    private static BufferedImage photo(int width, int height) {
        try (InputStream scene = Picture.class.getResourceAsStream("photo.jpg")) {
            return grainy(ImageIO.read(scene), width, height, GRAIN);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Boxes and discs of all sizes on a page of text. */
    private static BufferedImage clutter() {
        BufferedImage scene = paper(1280, 960, 14);
        Graphics2D pen = scene.createGraphics();
        Random random = new Random(1);
        for (int size = 600; size > 10; size -= 1 + size / 30) {
            pen.setColor(Color.getHSBColor(random.nextFloat(), random.nextFloat(0.5f), random.nextFloat(0.2f, 1)));
            pen.rotate(random.nextDouble(), 640, 480);
            int rounding = random.nextInt(2) * size;
            pen.fillRoundRect(random.nextInt(1280), random.nextInt(960), size, size / 2, rounding, rounding);
        }
        return scene;
    }

    /** Returns a scene enlarged, and with sensor noise of so many grey levels either way. */
    static BufferedImage grainy(BufferedImage scene, int width, int height, int grain) {
        BufferedImage photo = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D pen = photo.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.drawImage(scene, 0, 0, width, height, null);
        byte[] levels = ((DataBufferByte) photo.getRaster().getDataBuffer()).getData();
        SplittableRandom random = new SplittableRandom(1);
        for (int at = 0; at < levels.length; at++) {
            levels[at] = (byte) Math.max(0, Math.min(255, (levels[at] & 255) + random.nextInt(-grain, grain + 1)));
        }
        return photo;
    }

    /** Encodes at a phone's quality. */
    static byte[] jpeg(BufferedImage image) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam quality = writer.getDefaultWriteParam();
        quality.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        quality.setCompressionQuality(0.92f);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(file)) {
            writer.setOutput(stream);
            writer.write(null, new IIOImage(image, null, null), quality);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return file.toByteArray();
    }
}
