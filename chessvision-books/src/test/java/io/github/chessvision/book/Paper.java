package io.github.chessvision.book;

import io.github.chessvision.book.internal.page.Area;
import io.github.chessvision.book.internal.page.Glyph;
import io.github.chessvision.book.internal.page.LaidOutPage;
import io.github.chessvision.book.internal.page.PrintedBoard;
import io.github.chessvision.book.internal.page.Tiles;
import io.github.chessvision.book.internal.page.Typography;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.rules.RulesInterpreter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Pages of glyphs and boards that are already read. In a text, * begins and ends bold type, and ~ a chess font. */
final class Paper {
    /** Morphy's game at the opera, before 16. Qb8+ Nxb8 17. Rd8#. */
    static final Placement OPERA = Placement.parse("4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4");

    /** After 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5. */
    static final Placement ITALIAN = Placement.parse("r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R");

    /** The same after 4. c3. */
    static final Placement PIANO = Placement.parse("r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/2P2N2/PP1P1PPP/RNBQK2R");

    static final int BOARD = 128;

    private final List<LaidOutPage> pages = new ArrayList<>();
    private final List<Glyph> glyphs = new ArrayList<>();
    private final List<PrintedBoard> boards = new ArrayList<>();
    private double x = 50;
    private double y = 50;

    static Reading reading(Placement placement) {
        return Reading.of(Position.of(placement), new RulesInterpreter());
    }

    static String moves(StudyEntry entry) {
        return entry.moves().stream().map(Move::toString).collect(Collectors.joining(" "));
    }

    Paper at(double left, double top) {
        x = left;
        y = top;
        return this;
    }

    Paper board(Placement placement) {
        return board(reading(placement));
    }

    Paper board(Reading reading) {
        boards.add(new PrintedBoard(reading, new Area(x, y, x + BOARD, y + BOARD), Tiles.NONE));
        y += BOARD + 4;
        return this;
    }

    /** Sets rows, parted by bars, one beneath the other. A tab leaves the gap of a table. */
    Paper text(String rows) {
        return text(rows, 10);
    }

    Paper text(String rows, double size) {
        boolean bold = false;
        boolean figurine = false;
        for (String row : rows.split("\\|", -1)) {
            double pen = x;
            for (int i = 0; i < row.length(); i++) {
                char letter = row.charAt(i);
                bold ^= letter == '*';
                figurine ^= letter == '~';
                if (letter == '\t') {
                    pen = x + 50 * Math.ceil((pen - x + 15) / 50);
                } else if (letter != '*' && letter != '~') {
                    glyphs.add(new Glyph(
                            String.valueOf(letter), pen, y + size, 0.45 * size, size, figurine ? 1 : 0, bold));
                    pen += 0.45 * size;
                }
            }
            y += 1.2 * size;
        }
        return this;
    }

    Paper newPage() {
        pages.add(LaidOutPage.of(pages.size() + 1, List.copyOf(boards), Typography.lines(glyphs, boards)));
        glyphs.clear();
        boards.clear();
        return at(50, 50);
    }

    Study study() {
        newPage();
        return Study.of(pages, List.of());
    }

    List<StudyEntry> entries() {
        return study().entries();
    }

    StudyEntry first() {
        return entries().get(0);
    }
}
