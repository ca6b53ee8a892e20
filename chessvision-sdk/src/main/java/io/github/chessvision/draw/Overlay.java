package io.github.chessvision.draw;

import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.desktop.internal.AwtImages;
import io.github.chessvision.desktop.internal.Imaging;
import io.github.chessvision.internal.draw.Figure;
import io.github.chessvision.internal.draw.PieceArt;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The user's picture with what was read drawn on it in perspective: the grid, the pieces, the doubtful squares and a
 * move. The first board's diagram stands beside it. Immutable.
 */
public final class Overlay {
    // In pixels.
    private static final int HEIGHT = 720;
    private static final int WIDEST_PICTURE = 1280;
    private static final int MARGIN = 28;
    private static final int DIAGRAM = 480;
    private static final int LINE = 30;

    private static final Color BACKGROUND = new Color(0x1c2026);
    private static final Color GRID = new Color(0xb412c4e0, true);
    /** Faint, since the piece beneath is the one to check. */
    private static final Color DOUBT = new Color(0x40ffa726, true);

    private static final Color BADGE = new Color(0xe6d9f3f8, true);

    private final DecodedImage picture;
    private final List<Board> boards;
    private final List<String> caption;

    private record Board(BoardCorners corners, Diagram diagram) {}

    private Overlay(DecodedImage picture, List<Board> boards, List<String> caption) {
        this.picture = picture;
        this.boards = boards;
        this.caption = caption;
    }

    /** Returns the picture with nothing on it yet. */
    public static Overlay on(DecodedImage picture) {
        return new Overlay(picture, List.of(), List.of());
    }

    /** Returns a copy that also shows a board of the picture, with a move's arrow if there is one. */
    public Overlay withBoard(Reading reading, Optional<Move> move) {
        Diagram plain = Diagram.of(reading);
        return withBoard(
                reading.corners(),
                move.map(best -> plain.withArrow(best.from(), best.to())).orElse(plain));
    }

    /** Returns a copy that also shows a diagram's pieces and marks within the corners at a8, h8, h1 and a1. */
    public Overlay withBoard(BoardCorners corners, Diagram diagram) {
        List<Board> more = new ArrayList<>(boards);
        more.add(new Board(corners, diagram));
        return new Overlay(picture, more, caption);
    }

    /** Returns a copy with a heading and up to four more lines under the diagram. Text needs an installed font. */
    public Overlay withCaption(List<String> lines) {
        return new Overlay(picture, boards, List.copyOf(lines));
    }

    /** Draws the overlay, 720 pixels high. */
    public BufferedImage toImage() {
        double scale = Math.min((double) HEIGHT / picture.height(), (double) WIDEST_PICTURE / picture.width());
        int width = Math.max(1, (int) (picture.width() * scale));
        int height = Math.max(1, (int) Math.round(picture.height() * scale));
        int top = (HEIGHT - height) / 2;
        BufferedImage image = new BufferedImage(width + DIAGRAM + 2 * MARGIN, HEIGHT, BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(BACKGROUND);
        graphics.fillRect(0, 0, image.getWidth(), HEIGHT);
        Homography toPixels = picture.toDisplayed()
                .then(Homography.scaling(scale, scale, 0, 0))
                .inverse();
        graphics.drawImage(
                AwtImages.of(Imaging.best().rectifier().warp(picture.pixels(), toPixels, width, height)), 0, top, null);
        graphics.setClip(0, 0, width, HEIGHT);
        for (Board board : boards) {
            Homography grid = board.corners().gridToImage().then(Homography.scaling(scale, scale, 0, top));
            figures(board, new BoardView(grid)).forEach(figure -> figure.paint(graphics));
        }
        graphics.setClip(width + MARGIN, 0, DIAGRAM, HEIGHT);
        if (!boards.isEmpty()) {
            boards.get(0).diagram().paint(graphics, width + MARGIN, MARGIN, DIAGRAM);
        }
        write(graphics, width + MARGIN);
        graphics.dispose();
        return image;
    }

    private static List<Figure> figures(Board board, BoardView view) {
        List<Figure> figures = new ArrayList<>();
        Square.ALL.forEach(square -> figures.add(Figure.stroked(view.outline(square), GRID, 1.1)));
        board.diagram().marked().forEach(square -> figures.add(view.doubt(square, DOUBT)));
        for (Square square : Square.ALL) {
            board.diagram().placement().at(square).ifPresent(piece -> {
                // A badge off the square's centre leaves the real piece in sight, for comparison.
                double size = 0.46 * view.squareSize(square);
                Point centre = view.place(square);
                double x = centre.x() + 0.05 * size;
                double y = centre.y() - 0.05 * size;
                figures.add(new Figure(new Ellipse2D.Double(x, y, size, size), BADGE, GRID, 1));
                PieceArt.of(piece)
                        .forEach(part -> figures.add(
                                part.placed(x + 0.08 * size, y + 0.05 * size, 0.84 * size / Figure.SQUARE)));
            });
        }
        figures.addAll(board.diagram().arrows(view));
        return figures;
    }

    private void write(Graphics2D graphics, int left) {
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        for (int i = 0; i < caption.size(); i++) {
            graphics.setFont(new Font(Font.SANS_SERIF, i == 0 ? Font.BOLD : Font.PLAIN, i == 0 ? 26 : 17));
            graphics.setColor(i == 0 ? Color.WHITE : Color.LIGHT_GRAY);
            graphics.drawString(
                    fitted(caption.get(i), graphics.getFontMetrics()), left, DIAGRAM + 2 * MARGIN + 18 + i * LINE);
        }
    }

    /** Drops words from the end of a line that is wider than the diagram. */
    private static String fitted(String line, FontMetrics font) {
        String shown = line;
        for (int end = line.lastIndexOf(' ');
                end > 0 && font.stringWidth(shown) > DIAGRAM;
                end = line.lastIndexOf(' ', end - 1)) {
            shown = line.substring(0, end) + " …";
        }
        return shown;
    }
}
