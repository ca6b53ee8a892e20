package io.github.chessvision.book.internal.source;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDVectorFont;

/**
 * The glyphs of one document as small pictures, each filled once and then stamped. PDFBox fills every outline anew,
 * and a chess font's hatched square has dozens of strokes.
 */
final class GlyphStamps {
    /** A glyph is placed to this fraction of a pixel. */
    private static final int PHASES = 4;

    private static final int LONGEST_SIDE = 128;

    /** With more pixels than this, all the stamps are dropped. Each counts as some more than it has. */
    private static final int MOST_PIXELS = 4_000_000;

    private static final int OVERHEAD = 200;

    private record Key(PDFont font, int code, float scaleX, float scaleY, int phaseX, int phaseY, int colour) {}

    /** A picture, and where its corner lies from the glyph's origin. */
    private record Stamp(BufferedImage image, int left, int top) {}

    private final Map<Key, Optional<Stamp>> stamps = new HashMap<>();
    private int pixels;

    /**
     * Fills a glyph of an embedded outline font with the clip and composite that are set, unless it is large or slanted.
     *
     * @param toPage the map from the font's own units
     * @return whether it is drawn
     */
    boolean draw(Graphics2D graphics, PDFont font, int code, AffineTransform toPage, Color colour) {
        AffineTransform pageToDevice = graphics.getTransform();
        AffineTransform at = new AffineTransform(pageToDevice);
        at.concatenate(toPage);
        if (!(font instanceof PDVectorFont outlines) || at.getShearX() != 0 || at.getShearY() != 0) {
            return false;
        }
        int x = Math.round(PHASES * (float) at.getTranslateX());
        int y = Math.round(PHASES * (float) at.getTranslateY());
        Key key = new Key(
                font,
                code,
                (float) at.getScaleX(),
                (float) at.getScaleY(),
                Math.floorMod(x, PHASES),
                Math.floorMod(y, PHASES),
                colour.getRGB());
        Optional<Stamp> stamp = stamps.get(key);
        if (stamp == null) {
            stamp = filled(key, outlines, graphics);
            keep(key, stamp);
        }
        stamp.ifPresent(known -> {
            graphics.setTransform(new AffineTransform());
            graphics.drawImage(
                    known.image(),
                    Math.floorDiv(x, PHASES) + known.left(),
                    Math.floorDiv(y, PHASES) + known.top(),
                    null);
            graphics.setTransform(pageToDevice);
        });
        return stamp.isPresent();
    }

    private void keep(Key key, Optional<Stamp> stamp) {
        if (pixels > MOST_PIXELS) {
            stamps.clear();
            pixels = 0;
        }
        stamps.put(key, stamp);
        pixels += OVERHEAD
                + stamp.map(known -> known.image().getWidth() * known.image().getHeight())
                        .orElse(0);
    }

    private static Optional<Stamp> filled(Key key, PDVectorFont outlines, Graphics2D like) {
        Shape outline;
        try {
            outline = new AffineTransform(
                            key.scaleX(),
                            0,
                            0,
                            key.scaleY(),
                            (float) key.phaseX() / PHASES,
                            (float) key.phaseY() / PHASES)
                    .createTransformedShape(outlines.getNormalizedPath(key.code()));
        } catch (IOException e) {
            return Optional.empty();
        }
        Rectangle bounds = outline.getBounds();
        if (bounds.isEmpty() || Math.max(bounds.width, bounds.height) > LONGEST_SIDE) {
            return Optional.empty();
        }
        BufferedImage image = new BufferedImage(bounds.width, bounds.height, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHints(like.getRenderingHints());
        pen.setColor(new Color(key.colour(), true));
        pen.translate(-bounds.x, -bounds.y);
        pen.fill(outline);
        pen.dispose();
        return Optional.of(new Stamp(image, bounds.x, bounds.y));
    }
}
