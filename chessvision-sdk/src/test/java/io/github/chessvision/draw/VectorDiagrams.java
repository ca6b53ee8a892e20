package io.github.chessvision.draw;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.internal.draw.Figure;
import java.awt.geom.PathIterator;
import java.io.IOException;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.util.Matrix;

/** Draws diagrams into a PDF as paths, as a typeset book has them. */
public final class VectorDiagrams {
    private VectorDiagrams() {}

    /** The place and size are in points, from the page's bottom left. */
    public static void draw(Placement placement, PDPageContentStream content, float left, float top, float size)
            throws IOException {
        content.transform(new Matrix(size / 800, 0, 0, -size / 800, left, top));
        for (Figure figure : Diagram.of(placement).figures()) {
            float[] point = new float[6];
            for (PathIterator path = figure.shape().getPathIterator(null, 0.2); !path.isDone(); path.next()) {
                switch (path.currentSegment(point)) {
                    case PathIterator.SEG_MOVETO -> content.moveTo(point[0], point[1]);
                    case PathIterator.SEG_LINETO -> content.lineTo(point[0], point[1]);
                    default -> content.closePath();
                }
            }
            content.setNonStrokingColor(figure.fill());
            content.setStrokingColor(figure.line());
            content.setLineWidth((float) figure.lineWidth());
            if (figure.lineWidth() == 0) {
                content.fill();
            } else if (figure.fill().getAlpha() == 0) {
                content.stroke();
            } else {
                content.fillAndStroke();
            }
        }
    }
}
