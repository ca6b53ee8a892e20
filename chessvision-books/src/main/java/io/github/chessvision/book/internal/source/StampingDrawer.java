package io.github.chessvision.book.internal.source;

import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.blend.BlendMode;
import org.apache.pdfbox.pdmodel.graphics.state.PDGraphicsState;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.rendering.PageDrawerParameters;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;

/** Draws plainly filled glyphs with {@link GlyphStamps}, and leaves the others to PDFBox. */
class StampingDrawer extends BoundedDrawer {
    private final GlyphStamps stamps;

    /** Whether the page has layers, of which only PDFBox knows the hidden ones. */
    private boolean layered;

    StampingDrawer(PageDrawerParameters parameters, TextLayer text, GlyphStamps stamps) throws IOException {
        super(parameters, text);
        this.stamps = stamps;
    }

    @Override
    public void beginMarkedContentSequence(COSName tag, COSDictionary properties) {
        layered |= COSName.OC.equals(tag);
        super.beginMarkedContentSequence(tag, properties);
    }

    @Override
    protected void showFontGlyph(Matrix placed, PDFont font, int code, Vector displacement) throws IOException {
        PDGraphicsState state = getGraphicsState();
        // PDFBox stretches the glyphs of a font that stands in for a missing one.
        if (!layered
                && font.isEmbedded()
                && state.getTextState().getRenderingMode() == RenderingMode.FILL
                && state.getBlendMode() == BlendMode.NORMAL
                && getNonStrokingPaint() instanceof Color colour) {
            AffineTransform toPage = placed.createAffineTransform();
            toPage.concatenate(font.getFontMatrix().createAffineTransform());
            getGraphics().setComposite(state.getNonStrokingJavaComposite());
            setClip();
            if (stamps.draw(getGraphics(), font, code, toPage, colour)) {
                return;
            }
        }
        super.showFontGlyph(placed, font, code, displacement);
    }
}
