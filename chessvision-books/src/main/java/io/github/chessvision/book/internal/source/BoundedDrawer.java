package io.github.chessvision.book.internal.source;

import io.github.chessvision.core.image.UnreadableInputException;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.contentstream.operator.OperatorName;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.rendering.PageDrawer;
import org.apache.pdfbox.rendering.PageDrawerParameters;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;

/**
 * Draws a page with a bounded amount of work, and notes its text on the way. Forms, patterns and glyphs can call one
 * another, so that a few kilobytes ask for years of drawing; every step of theirs passes through here.
 */
class BoundedDrawer extends PageDrawer {
    /** A hundred boards whose every square and piece is a form or an image make 10,000. */
    private static final int MOST_OBJECTS = 100_000;

    /** As many boards with every piece drawn as paths make 300,000. */
    private static final int MOST_OPERATORS = 5_000_000;

    /** For pages of few steps that each take long, such as shadings of the whole page. */
    private static final Duration MOST_TIME = Duration.ofMinutes(1);

    /** These may fail: a damaged font costs its text, and not the page's boards. */
    private static final Set<String> TEXT_OPERATORS = Set.of(
            OperatorName.SET_FONT_AND_SIZE,
            OperatorName.SHOW_TEXT,
            OperatorName.SHOW_TEXT_ADJUSTED,
            OperatorName.SHOW_TEXT_LINE,
            OperatorName.SHOW_TEXT_LINE_AND_SPACE);

    private final TextLayer text;
    private final long start = System.nanoTime();
    private int objects;
    private int operators;

    BoundedDrawer(PageDrawerParameters parameters, TextLayer text) throws IOException {
        super(parameters);
        this.text = text;
    }

    @Override
    protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
        objects += operator.getName().equals(OperatorName.DRAW_OBJECT) ? 1 : 0;
        step();
        try {
            super.processOperator(operator, operands);
        } catch (CancellationException | UnreadableInputException e) {
            throw e;
        } catch (RuntimeException e) {

            if (!TEXT_OPERATORS.contains(operator.getName())) {
                throw e;
            }
        }
    }

    /** The exceptions are unchecked, since PDFBox logs a checked one and draws on. */
    private void step() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("reading was interrupted");
        }
        if (objects > MOST_OBJECTS || ++operators > MOST_OPERATORS || System.nanoTime() - start > MOST_TIME.toNanos()) {
            throw new UnreadableInputException("it is too complex to draw");
        }
    }

    @Override
    protected void showGlyph(Matrix placed, PDFont font, int code, Vector displacement) throws IOException {
        step();
        text.add(
                placed,
                font,
                code,
                displacement,
                getGraphicsState().getTextState().getRenderingMode());
        super.showGlyph(placed, font, code, displacement);
    }

    /** PDFBox only logs an image that it cannot draw, which would pass for a page without diagrams. */
    @Override
    protected void operatorException(Operator operator, List<COSBase> operands, IOException e) throws IOException {
        if (operator.getName().equals(OperatorName.DRAW_OBJECT)) {
            throw e;
        } else if (!TEXT_OPERATORS.contains(operator.getName())) {
            super.operatorException(operator, operands, e);
        }
    }
}
