package io.github.chessvision.book;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.read.Reading;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/** The places where a page's text says who is to move. */
final class TurnCaptions {
    /** Matched without spaces, which a PDF need not store. The first group is White's, the second Black's. */
    private static final Pattern PHRASE =
            Pattern.compile("(?iu)(" + phrases("white", "wei(?:ß|ss)", "blancs", "blancas", "белых") + ")|("
                    + phrases("black", "schwarz", "noirs", "negras", "ч[её]рных") + ")");

    /** How far from its diagram a caption may stand, in squares: a title line may lie between them. */
    private static final double REACH = 2.5;

    /** A caption belongs to the nearer of two diagrams only if the other is this many times as far. */
    private static final double CLEARLY_NEARER = 1.5;

    private final List<Caption> captions = new ArrayList<>();

    private record Caption(Side turn, Rectangle2D box) {}

    private TurnCaptions() {}

    private static String phrases(String english, String german, String french, String spanish, String russian) {
        return String.join(
                "|",
                english + "(?:to(?:move|play|win|draw|mate)|(?:moves|plays)and|matesin|'?smove)",
                german + "(?:amzug|zieht)",
                "traitaux" + french,
                french + "jouent",
                "juegan(?:las)?" + spanish,
                spanish + "juegan",
                "ход" + russian);
    }

    static TurnCaptions on(PDDocument document, int page) throws IOException {
        StringBuilder text = new StringBuilder();
        List<Rectangle2D> boxes = new ArrayList<>();
        PDFTextStripper stripper = new PDFTextStripper() {
            @Override
            protected void processTextPosition(TextPosition glyph) {
                for (int i = 0; i < glyph.getUnicode().length(); i++) {
                    char letter = glyph.getUnicode().charAt(i);
                    if (!Character.isSpaceChar(letter)) {
                        text.append(letter == '’' ? '\'' : letter);
                        boxes.add(new Rectangle2D.Float(
                                glyph.getX(), glyph.getY() - glyph.getHeight(), glyph.getWidth(), glyph.getHeight()));
                    }
                }
            }
        };
        stripper.setStartPage(page);
        stripper.setEndPage(page);
        stripper.getText(document);
        TurnCaptions found = new TurnCaptions();
        for (Matcher phrase = PHRASE.matcher(text); phrase.find(); ) {
            Rectangle2D box = boxes.get(phrase.start()).createUnion(boxes.get(phrase.end() - 1));
            found.captions.add(new Caption(phrase.group(1) != null ? Side.WHITE : Side.BLACK, box));
        }
        return found;
    }

    /** Returns the boards, each with its caption's side to move where it had only an assumed one. */
    List<Reading> applyTo(List<Reading> boards) {
        List<Reading> result = new ArrayList<>(boards);
        List<Reading> free = new ArrayList<>(boards);
        List<Caption> open = new ArrayList<>(captions);
        open.sort(Comparator.comparingDouble(caption -> boards.stream()
                .mapToDouble(board -> distance(caption, board))
                .min()
                .orElse(0)));
        // A caption midway between two diagrams waits until one of them has taken another.
        for (int i = 0; i < open.size(); i++) {
            Caption caption = open.get(i);
            free.sort(Comparator.comparingDouble(board -> distance(caption, board)));
            double nearest = free.isEmpty() ? Double.MAX_VALUE : distance(caption, free.get(0));
            if (nearest <= REACH && (free.size() == 1 || distance(caption, free.get(1)) > CLEARLY_NEARER * nearest)) {
                Reading board = free.remove(0);
                if (board.position().turnBasis() == Basis.ASSUMED) {
                    result.set(boards.indexOf(board), board.withTurn(caption.turn(), Basis.SEEN));
                }
                open.remove(i);
                i = -1;
            }
        }
        return result;
    }

    /** The gap between a caption and a board, in squares. */
    private static double distance(Caption caption, Reading board) {
        Point centre = board.corners().centre();
        double square = board.corners().squareSize();
        double across = Math.abs(caption.box().getCenterX() - centre.x())
                - caption.box().getWidth() / 2;
        double down = Math.abs(caption.box().getCenterY() - centre.y());
        return Math.hypot(Math.max(0, across / square - 4), Math.max(0, down / square - 4));
    }
}
