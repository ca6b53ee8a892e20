package io.github.chessvision.book.internal.source;

import io.github.chessvision.book.internal.page.Glyph;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.desktop.internal.AwtImages;
import io.github.chessvision.desktop.internal.Imaging;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.WritableByteChannel;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.DefaultResourceCache;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.graphics.PDXObject;
import org.apache.pdfbox.pdmodel.graphics.blend.BlendMode;
import org.apache.pdfbox.pdmodel.graphics.image.PDImage;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.rendering.ImageType;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.rendering.PageDrawer;
import org.apache.pdfbox.rendering.PageDrawerParameters;

/** Draws pages with PDFBox, but decodes and shrinks scans itself, several times as fast where OpenCV is present. */
public final class PageRenderer extends PDFRenderer {
    /** A4 at 150 dpi, where a diagram 3 cm wide still has 22 pixels a square. */
    private static final double PAGE_PIXELS = 1240 * 1754;

    /** On a larger page, 100 dpi gives a diagram of 5 cm as many. */
    private static final double LEAST_SCALE = 100 / 72.0;

    /** A0 at that scale, with some to spare. */
    private static final double MOST_PIXELS = 20e6;

    /** A scan may be decoded at this share of the size that it is drawn at, so that 300 dpi is always halved. */
    private static final double LEAST_DETAIL = 0.7;

    private static final Rectifier RECTIFIER = Imaging.best().rectifier();

    /**
     * A drawn page.
     *
     * @param pixels its picture
     * @param scale how many pixels make a point
     * @param glyphs its text, seen or hidden
     */
    public record Picture(Pixels pixels, double scale, List<Glyph> glyphs) {}

    /** What a document keeps from page to page: its fonts and their glyphs, but not its images, so that memory stays flat. */
    private static final class Kept extends DefaultResourceCache {
        final GlyphStamps stamps = new GlyphStamps();

        @Override
        public void put(COSObject indirect, PDXObject image) {}
    }

    private final TextLayer text;

    private PageRenderer(PDDocument document, TextLayer text) {
        super(document);
        this.text = text;
    }

    /** Makes a document ready for drawing many pages. */
    static PDDocument prepared(PDDocument document) {
        document.setResourceCache(new Kept());
        return document;
    }

    /** Draws a page, counted from 0. */
    public static Picture render(PDDocument document, int index) throws IOException {
        try {
            PDPage page = document.getPage(index);
            float scale = (float) scale(page);
            TextLayer text = new TextLayer(page);
            BufferedImage drawn = new PageRenderer(document, text).renderImage(index, scale, ImageType.BGR);
            return new Picture(
                    drawn.getType() == BufferedImage.TYPE_3BYTE_BGR
                            ? AwtImages.taken(drawn)
                            : AwtImages.toPixels(drawn),
                    scale,
                    text.glyphs());
        } catch (CancellationException e) {
            throw e;
        } catch (OutOfMemoryError e) {
            throw UnreadableInputException.outOfMemory(e);
        } catch (RuntimeException | StackOverflowError e) {
            // PDFBox reports much damage by unchecked exceptions.
            throw new IOException(e instanceof UnreadableInputException ? e.getMessage() : "it is damaged", e);
        }
    }

    private static double scale(PDPage page) throws IOException {
        PDRectangle box = page.getCropBox();
        if (box.getWidth() < 1 || box.getHeight() < 1) {
            throw new IOException("it has no size");
        }
        double points = (double) box.getWidth() * box.getHeight();
        double usual = Math.sqrt(PAGE_PIXELS / points);
        double least = Math.min(LEAST_SCALE * page.getUserUnit(), Math.sqrt(MOST_PIXELS / points));
        return least <= usual || isSizedByItsScan(page) ? usual : least;
    }

    /** A program that knows no resolution makes each pixel of a scan a point, and so a book's page a poster. */
    private static boolean isSizedByItsScan(PDPage page) {
        PDResources resources = page.getResources();
        COSDictionary objects =
                resources == null ? null : resources.getCOSObject().getCOSDictionary(COSName.XOBJECT);
        return objects != null
                && objects.keySet().stream()
                        .anyMatch(name -> objects.getDictionaryObject(name) instanceof COSStream image
                                && Math.abs(image.getInt(COSName.WIDTH)
                                                - page.getMediaBox().getWidth())
                                        < 2
                                && Math.abs(image.getInt(COSName.HEIGHT)
                                                - page.getMediaBox().getHeight())
                                        < 2);
    }

    @Override
    protected PageDrawer createPageDrawer(PageDrawerParameters parameters) throws IOException {
        return new ScanDrawer(
                parameters, text, document.getResourceCache() instanceof Kept kept ? kept.stamps : new GlyphStamps());
    }

    private static final class ScanDrawer extends StampingDrawer {
        ScanDrawer(PageDrawerParameters parameters, TextLayer text, GlyphStamps stamps) throws IOException {
            super(parameters, text, stamps);
        }

        @Override
        public void drawImage(PDImage stored) throws IOException {
            ImageFiles.checkPixels(stored.getWidth(), stored.getHeight(), ImageFiles.MOST_MEGAPIXELS);
            PDImage image = stored instanceof PDImageXObject packed && "jpx".equals(packed.getSuffix())
                    ? unpacked(packed)
                    : stored;
            Graphics2D graphics = getGraphics();
            AffineTransform pageToDevice = graphics.getTransform();
            AffineTransform m = new AffineTransform(pageToDevice);
            m.concatenate(getGraphicsState().getCurrentTransformationMatrix().createAffineTransform());
            Rectangle area =
                    m.createTransformedShape(new Rectangle2D.Double(0, 0, 1, 1)).getBounds();
            boolean square = (m.getType() & AffineTransform.TYPE_GENERAL_ROTATION) == 0
                    && (m.getType() & AffineTransform.TYPE_GENERAL_TRANSFORM) == 0;
            // Small images may be the tiles or pieces of a diagram, whose edges must meet exactly.
            boolean large =
                    Math.min(area.width, area.height) > 200 && (double) area.width * area.height < 2 * PAGE_PIXELS;
            if (!square || !large || !(image instanceof PDImageXObject scan) || !isOpaque(scan)) {
                super.drawImage(image);
                return;
            }
            Pixels pixels = decode(scan, (int) (LEAST_DETAIL * Math.max(area.width, area.height)));
            Homography scanToView = Homography.scaling(1.0 / pixels.width(), -1.0 / pixels.height(), 0, 1)
                    .then(Homography.ofMatrix(
                            m.getScaleX(),
                            m.getShearX(),
                            m.getTranslateX() - area.x,
                            m.getShearY(),
                            m.getScaleY(),
                            m.getTranslateY() - area.y,
                            0,
                            0,
                            1));
            Pixels view = RECTIFIER.warp(pixels, scanToView.inverse(), area.width, area.height);
            setClip();
            graphics.setComposite(getGraphicsState().getNonStrokingJavaComposite());
            graphics.setTransform(new AffineTransform());
            graphics.drawImage(AwtImages.of(view), area.x, area.y, null);
            graphics.setTransform(pageToDevice);
        }

        /** PDFBox has no decoder for JPEG 2000, in which libraries keep their scans. */
        private static PDImage unpacked(PDImageXObject image) throws IOException {
            Pixels pixels;
            try (InputStream packed = image.createInputStream(List.of(COSName.JPX_DECODE.getName()))) {
                pixels = Imaging.best().decodeEmbedded(ImageFiles.read(packed), Integer.MAX_VALUE);
            }
            COSStream plain = new COSStream();
            plain.setInt(COSName.WIDTH, pixels.width());
            plain.setInt(COSName.HEIGHT, pixels.height());
            plain.setInt(COSName.BITS_PER_COMPONENT, 8);
            plain.setItem(COSName.COLORSPACE, COSName.DEVICERGB);
            for (COSName key : List.of(COSName.MASK, COSName.SMASK, COSName.OC)) {
                plain.setItem(key, image.getCOSObject().getItem(key));
            }
            try (WritableByteChannel content = Channels.newChannel(plain.createRawOutputStream())) {
                content.write(pixels.rgb());
            }
            return new PDImageXObject(new PDStream(plain), null);
        }

        private boolean isOpaque(PDImageXObject image) {
            return !image.isStencil()
                    && getGraphicsState().getSoftMask() == null
                    && getGraphicsState().getBlendMode() == BlendMode.NORMAL
                    && !image.getCOSObject().containsKey(COSName.MASK)
                    && !image.getCOSObject().containsKey(COSName.SMASK)
                    && !image.getCOSObject().containsKey(COSName.OC);
        }

        private static Pixels decode(PDImageXObject image, int wantedSide) throws IOException {
            boolean plainJpeg = "jpg".equals(image.getSuffix())
                    && image.getDecode() == null
                    && List.of("DeviceGray", "DeviceRGB", "ICCBased")
                            .contains(image.getColorSpace().getName())
                    && image.getColorSpace().getNumberOfComponents() != 4;
            if (plainJpeg) {
                try (InputStream jpeg = image.createInputStream(List.of(COSName.DCT_DECODE.getName()))) {
                    return Imaging.best().decodeEmbedded(ImageFiles.read(jpeg), wantedSide);
                } catch (UnreadableInputException e) {
                    // PDF writers cut a JPEG's end marker off, and PDFBox's own decoder bears with that.
                    return AwtImages.toPixels(image.getImage());
                }
            }
            return AwtImages.toPixels(image.getImage());
        }
    }
}
