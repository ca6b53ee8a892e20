package io.github.chessvision.book.internal.source;

import io.github.chessvision.book.internal.page.Glyph;
import io.github.chessvision.book.internal.page.Typography;
import java.awt.geom.AffineTransform;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;
import org.apache.pdfbox.pdmodel.font.PDSimpleFont;
import org.apache.pdfbox.pdmodel.font.PDType3Font;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;

/** The upright glyphs of a PDF page, in points from its top left as it is displayed. */
final class TextLayer {
    /** Ten times a dense page's. */
    private static final int MOST_GLYPHS = 100_000;

    private static final Pattern BOLD =
            Pattern.compile("(?i)bold|black|heavy|demi|-medi(?:ital)?$|(?:cm|sf|ec)(?:ss)?b[x\\d]");

    /** TeX's signs for the side to move, which have names but no Unicode. */
    private static final Map<String, String> SIGNS =
            Map.of("square", "□", "squaresolid", "■", "triangle", "△", "trianglesolid", "▲", "triangledownsld", "▼");

    /** A font, with its size in units of its text space, and what its codes were found to mean. */
    private record Face(int number, boolean bold, double em, Map<Integer, String> letters) {}

    private final AffineTransform toDisplayed;
    private final IdentityHashMap<COSDictionary, Face> faces = new IdentityHashMap<>();
    private final Map<String, Integer> families = new HashMap<>();
    private final List<Glyph> glyphs = new ArrayList<>();

    TextLayer(PDPage page) {
        PDRectangle box = page.getCropBox();
        int turns = page.getRotation() / 90 & 3;
        toDisplayed = AffineTransform.getTranslateInstance(
                turns == 1 ? box.getHeight() : turns == 2 ? box.getWidth() : 0,
                turns == 2 ? box.getHeight() : turns == 3 ? box.getWidth() : 0);
        toDisplayed.quadrantRotate(turns);
        toDisplayed.scale(1, -1);
        toDisplayed.translate(-box.getLowerLeftX(), -box.getUpperRightY());
    }

    List<Glyph> glyphs() {
        return glyphs;
    }

    void add(Matrix placed, PDFont font, int code, Vector displacement, RenderingMode mode) {
        AffineTransform at = new AffineTransform(toDisplayed);
        at.concatenate(placed.createAffineTransform());
        Face face = faces.computeIfAbsent(font.getCOSObject(), key -> face(font));
        double size = Math.abs(at.getScaleY()) * face.em();
        double width = at.getScaleX() * displacement.getX();
        boolean upright = at.getScaleX() > 5 * Math.abs(at.getShearY());
        if (upright
                && size > 0
                && glyphs.size() < MOST_GLYPHS
                && Double.isFinite(size + width + at.getTranslateX() + at.getTranslateY())) {
            glyphs.add(new Glyph(
                    face.letters().computeIfAbsent(code, key -> letters(font, code)),
                    at.getTranslateX(),
                    at.getTranslateY(),
                    Math.max(0, width),
                    size,
                    face.number(),
                    face.bold() || mode == RenderingMode.FILL_STROKE));
        }
    }

    private Face face(PDFont font) {
        String name =
                font.getName() == null ? "#" + faces.size() : font.getName().replaceFirst("^[A-Z]{6}\\+", "");
        PDFontDescriptor about = font.getFontDescriptor();
        boolean bold =
                BOLD.matcher(name).find() || (about != null && (about.isForceBold() || about.getFontWeight() >= 600));
        // A Type 3 font has a scale of its own; a letter is about half an em wide.
        double em = font instanceof PDType3Font
                ? 2 * font.getAverageFontWidth() * font.getFontMatrix().getScaleX()
                : 1;
        // The subsets and weights of one family are one font.
        String family = name.replaceFirst("(?i)[-, ]?(?:bold|italic|oblique|regular).*", "");
        return new Face(families.computeIfAbsent(family, key -> families.size()), bold, Math.abs(em), new HashMap<>());
    }

    private static String letters(PDFont font, int code) {
        String letters = font.toUnicode(code);
        if (letters != null && !letters.isEmpty() && !Character.isISOControl(letters.charAt(0))) {
            return letters;
        }
        String name = font instanceof PDSimpleFont simple && simple.getEncoding() != null
                ? simple.getEncoding().getName(code)
                : "";
        // A font with no meanings of its own mostly follows ASCII.
        boolean ascii = font instanceof PDSimpleFont && code >= ' ' && code < 127;
        return SIGNS.getOrDefault(name, String.valueOf((char) (ascii ? code : Typography.SYMBOLS + (code & 0xFFF))));
    }
}
