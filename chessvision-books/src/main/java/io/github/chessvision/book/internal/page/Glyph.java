package io.github.chessvision.book.internal.page;

/**
 * One printed character, placed in points.
 *
 * @param text what the text layer calls it
 * @param x its left edge
 * @param baseline the line that it stands on
 * @param width how far it moves the pen
 * @param size the size of its type
 * @param font tells the page's fonts apart
 * @param bold whether its type is bold
 */
public record Glyph(String text, double x, double baseline, double width, double size, int font, boolean bold) {
    double right() {
        return x + width;
    }

    Area area() {
        return new Area(x, baseline - 0.7 * size, x + width, baseline + 0.1 * size);
    }
}
