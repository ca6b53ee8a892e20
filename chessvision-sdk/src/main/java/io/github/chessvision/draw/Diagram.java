package io.github.chessvision.draw;

import static io.github.chessvision.internal.draw.Figure.SQUARE;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.internal.draw.Figure;
import io.github.chessvision.internal.draw.PieceArt;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;

/** A position drawn as a diagram, with coordinates. Immutable. */
public final class Diagram {
    private static final Color LIGHT = new Color(0xece6d4);
    private static final Color DARK = new Color(0x7f9bb0);
    private static final Color DOUBT = new Color(0xf6bd6b);
    private static final int SIDE = 8 * SQUARE;

    private final Placement placement;
    private final Side bottom;
    private final List<Square> marked;
    private final List<Arrow> arrows;

    private Diagram(Placement placement, Side bottom, List<Square> marked, List<Arrow> arrows) {
        this.placement = placement;
        this.bottom = bottom;
        this.marked = marked;
        this.arrows = arrows;
    }

    /** Returns the diagram of a placement, with White at the bottom. */
    public static Diagram of(Placement placement) {
        return new Diagram(placement, Side.WHITE, List.of(), List.of());
    }

    /** Returns the diagram of a reading, seen as in its picture and with its doubtful squares marked. */
    public static Diagram of(Reading reading) {
        return of(reading.placement()).seenAs(reading.corners()).marking(reading.doubtfulSquares());
    }

    /** Returns a copy with this side at the bottom. */
    public Diagram seenFrom(Side side) {
        return new Diagram(placement, side, marked, arrows);
    }

    /** Returns a copy seen as a board with these corners at a8, h8, h1 and a1 is; if that is side on, from White's side. */
    public Diagram seenAs(BoardCorners corners) {
        Point white = corners.gridToImage().map(4, 8);
        Point black = corners.gridToImage().map(4, 0);
        return seenFrom(black.y() - white.y() > Math.abs(black.x() - white.x()) ? Side.BLACK : Side.WHITE);
    }

    /** Returns the square that is drawn in a column and a row, each counted from 0 at the top left. */
    public Square squareAt(int column, int row) {
        int cell = 8 * Objects.checkIndex(row, 8) + Objects.checkIndex(column, 8);
        return Square.ofIndex(bottom == Side.WHITE ? cell : 63 - cell);
    }

    /** Returns a copy with these squares marked as doubtful. */
    public Diagram marking(Collection<Square> squares) {
        return new Diagram(placement, bottom, List.copyOf(squares), arrows);
    }

    /** Returns a copy with one more arrow. */
    public Diagram withArrow(Square from, Square to) {
        List<Arrow> more = new ArrayList<>(arrows);
        more.add(new Arrow(from, to));
        return new Diagram(placement, bottom, marked, more);
    }

    /** Returns an SVG document that scales to any size. */
    public String toSvg() {
        return Figure.svg(figures(), SIDE);
    }

    /** Returns a square picture of this many pixels a side, for {@code ImageIO} to write as PNG. */
    public BufferedImage toImage(int size) {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        paint(graphics, 0, 0, size);
        graphics.dispose();
        return image;
    }

    /** Paints the diagram with its top left corner at a point. */
    public void paint(Graphics2D graphics, int x, int y, int size) {
        figures().forEach(figure -> figure.placed(x, y, (double) size / SIDE).paint(graphics));
    }

    Placement placement() {
        return placement;
    }

    List<Square> marked() {
        return marked;
    }

    /** Returns the arrows as they lie in any view of the board. */
    List<Figure> arrows(BoardView view) {
        return arrows.stream().map(arrow -> arrow.figure(view)).toList();
    }

    List<Figure> figures() {
        BoardView view = new BoardView(
                bottom == Side.WHITE
                        ? Homography.scaling(SQUARE, SQUARE, 0, 0)
                        : Homography.scaling(-SQUARE, -SQUARE, SIDE, SIDE));
        List<Figure> figures = new ArrayList<>();
        List<Figure> pieces = new ArrayList<>();
        figures.add(Figure.filled(new Rectangle2D.Double(0, 0, SIDE, SIDE), LIGHT));
        for (Square square : Square.ALL) {
            Point centre = view.place(square);
            double x = centre.x() - SQUARE / 2.0;
            double y = centre.y() - SQUARE / 2.0;
            if (!square.isLight()) {
                figures.add(Figure.filled(view.outline(square), DARK));
            }
            Color pen = square.isLight() ? DARK.darker() : LIGHT;
            if (x < SQUARE) {
                figures.add(Figure.stroked(Coordinates.RANKS.get(square.rank()), pen, 2)
                        .placed(x + 4, y + 5, 1.1));
            }
            if (y >= SIDE - SQUARE) {
                figures.add(Figure.stroked(Coordinates.FILES.get(square.file()), pen, 2)
                        .placed(x + 85, y + 78, 1.1));
            }
            placement.at(square).ifPresent(piece -> PieceArt.of(piece)
                    .forEach(part -> pieces.add(part.placed(x, y, 1))));
        }
        marked.forEach(square -> figures.add(view.doubt(square, DOUBT)));
        figures.addAll(pieces);
        figures.addAll(arrows(view));
        return figures;
    }
}
