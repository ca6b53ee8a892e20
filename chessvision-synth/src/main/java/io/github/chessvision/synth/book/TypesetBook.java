package io.github.chessvision.synth.book;

import static io.github.chessvision.synth.book.Typesetter.MARGIN;
import static io.github.chessvision.synth.book.Typesetter.SIZE;
import static io.github.chessvision.synth.book.Typesetter.WIDTH;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.rules.internal.Rules;
import io.github.chessvision.synth.faults.Chance;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Typesets a small book with a text layer, with the traps that real ones have, and says what each diagram is. */
public final class TypesetBook {
    /** How many languages there are to set a book in. */
    public static final int LANGUAGES = HouseStyle.LANGUAGES.size();

    private static final int TRUE_PLIES = 6;

    /** The kinds of book. */
    public enum Layout {
        /** Annotated games in two columns, with the main line in bold. */
        GAMES,
        /** Parts of games, whose main line only its numbers and paragraphs tell from the side lines. */
        FRAGMENTS,
        /** Numbered exercises in a grid, and their solutions at the end. */
        EXERCISES,
        /** A diagram after every ply, in a grid. */
        PLY_BY_PLY
    }

    /** A printed diagram, its place in a reader's order on its page, and the start of the main line from it. */
    public record Truth(int page, int index, Position position, Optional<String> number, List<Move> moves) {}

    private final Typesetter setter;
    private final HouseStyle style;
    private final List<Game> games;
    private final Chance chance;
    private final List<Truth> truth = new ArrayList<>();

    private TypesetBook(Typesetter setter, HouseStyle style, List<Game> games, Chance chance) {
        this.setter = setter;
        this.style = style;
        this.games = games;
        this.chance = chance;
    }

    /** Writes a PDF from games of 40 plies or more. {@code textFonts} is the folder of the DejaVu fonts. */
    public static List<Truth> write(
            Path file, Layout layout, int language, List<Game> games, BookFont pieces, Path textFonts, Chance chance)
            throws IOException {
        try (Typesetter setter = new Typesetter(textFonts, pieces, chance.of(0.5))) {
            TypesetBook book =
                    new TypesetBook(setter, HouseStyle.of(HouseStyle.LANGUAGES.get(language), chance), games, chance);
            switch (layout) {
                case GAMES -> book.annotated(true);
                case FRAGMENTS -> book.annotated(false);
                case EXERCISES -> book.exercises();
                case PLY_BY_PLY -> book.plyByPly();
            }
            setter.save(file);
            return book.truth;
        }
    }

    private void note(Position position, Optional<String> number, List<Move> moves) {
        int index = (int) truth.stream()
                        .filter(other -> other.page() == setter.page())
                        .count()
                + 1;
        truth.add(new Truth(
                setter.page(), index, position, number, moves.subList(0, Math.min(moves.size(), TRUE_PLIES))));
    }

    private void annotated(boolean whole) throws IOException {
        boolean numbered = chance.of(0.5);
        boolean displayed = whole && chance.of(0.5);
        setter.newPage(whole || chance.of(0.5) ? 2 : 1);
        for (int section = 1; section <= (whole ? 3 : 6); section++) {
            Game game = chance.pick(games);
            List<Position> positions = game.positions();
            int ply = whole ? 0 : chance.whole(14, 24);
            int end = whole ? Math.min(game.moves().size(), 70) : ply + 14;
            setter.heading(
                    section
                            + (whole
                                    ? ". " + players(game)
                                    : "  " + style.language().prose().split(" ", -1)[1]),
                    12);
            while (ply < end) {
                if (whole ? ply > 8 && chance.of(0.3) : ply == end - 14 || chance.of(0.15)) {
                    Optional<String> number =
                            Optional.of(Integer.toString(truth.size() + 1)).filter(digits -> numbered);
                    setter.diagram(
                            positions.get(ply).placement(),
                            130,
                            number.map(digits -> style.language().diagram() + " " + digits)
                                    .orElse(""));
                    note(positions.get(ply), number, game.moves().subList(ply, end));
                    if (chance.of(0.3)) {
                        comment(positions.get(ply), game.moves().get(ply), true);
                    }
                }
                int next = Math.min(end, ply + chance.whole(1, 6));
                setter.words(
                        style.line(
                                positions.get(ply),
                                game.moves().subList(ply, next),
                                chance.pick(List.of("", "", "", "!", "?!", "?"))),
                        whole);
                if (chance.of(0.1)) {
                    setter.footnote();
                }
                if (displayed) {
                    setter.endParagraph();
                }
                int about = next < end && chance.of(0.5) ? next : next - 1;
                comment(positions.get(about), game.moves().get(about), false);
                ply = next;
            }
        }
    }

    /** Prose, perhaps with a line that was not played. */
    private void comment(Position position, Move played, boolean refuted) throws IOException {
        setter.words(chance.pick(HouseStyle.choices(style.language().prose())), false);
        List<Move> line = sideLine(position, played);
        if (!line.isEmpty() && (refuted || chance.of(0.7))) {
            boolean bracketed = !refuted && chance.of(0.3);
            setter.words(
                    (bracketed ? "(" : "")
                            + chance.pick(HouseStyle.choices(style.language().asides())),
                    false);
            setter.words(
                    style.line(position, line, refuted ? "?" : "") + (bracketed ? ")" : "."),
                    refuted && chance.of(0.3));
        }
        setter.endParagraph();
    }

    private List<Move> sideLine(Position from, Move played) {
        List<Move> line = new ArrayList<>();
        Position position = from;
        for (int plies = chance.whole(1, 4); line.size() < plies; ) {
            List<Move> legal = new ArrayList<>(Rules.legalMoves(position));
            legal.remove(played);
            if (legal.isEmpty()) {
                break;
            }
            line.add(chance.pick(legal));
            position = position.after(line.get(line.size() - 1));
        }
        return line;
    }

    private static String players(Game game) {
        return surname(game, "White") + " – " + surname(game, "Black");
    }

    private static String surname(Game game, String tag) {
        return game.tags().getOrDefault(tag, "Anon").split("[, ]", -1)[0];
    }

    private void exercises() throws IOException {
        int across = chance.whole(2, 3);
        boolean downwards = chance.of(0.5);
        String label = chance.pick(List.of("%d", "%d.", style.language().diagram() + " %d", "(%d)"));
        int turnShown = chance.whole(0, 2);
        // A caption may be nearer to the board below than to its own.
        float drop = chance.of(0.4) ? 42 : 24;
        boolean recounted = chance.of(0.5);
        int first = chance.of(0.5) ? 1 : chance.whole(2, 300);
        List<Game> solutions = new ArrayList<>();
        for (int page = 0; page < 3; page++) {
            setter.newPage(1);
            for (int cell = 0; cell < 3 * across; cell++) {
                Game game = chance.pick(games);
                int ply = chance.whole(20, 33);
                Position position = game.positions().get(ply);
                List<Move> moves = game.moves().subList(ply, ply + chance.whole(1, 5));
                float left = MARGIN + 15 + (downwards ? cell / 3 : cell % across) * WIDTH / across;
                int row = downwards ? cell % 3 : cell / across;
                float top = MARGIN + 40 + row * 195;
                int number = first + solutions.size();
                setter.board(position.placement(), left, top, 124);
                setter.text(
                        label.formatted(number) + (across == 2 ? " " + players(game) : ""), left, top - 7, SIZE, true);
                if (turnShown == 0) {
                    setter.text(style.toMove(position.turn()), left, top + 124 + drop, SIZE, false);
                } else if (turnShown == 1) {
                    setter.text(position.turn() == Side.WHITE ? "△" : "▼", left + 129, top + 10, 12, false);
                }
                note(position, Optional.of(Integer.toString(number)), moves);
                solutions.add(Game.of(recounted ? position.withCounters(0, 1) : position, moves));
            }
        }
        solutions(solutions, first);
    }

    private void solutions(List<Game> solutions, int first) throws IOException {
        setter.newPage(2);
        setter.heading(style.language().solutions(), 14);
        String label = chance.pick(List.of("%d.", "%d)", style.language().diagram() + " %d"));
        boolean bold = chance.of(0.5);
        for (int i = 0; i < solutions.size(); i++) {
            Game solution = solutions.get(i);
            List<Move> moves = solution.moves();
            setter.words(label.formatted(first + i), true);
            List<Move> refuted = sideLine(solution.start(), moves.get(0));
            if (chance.of(0.25) && !refuted.isEmpty()) {
                setter.words(style.line(solution.start(), refuted, chance.of(0.5) ? "?" : "??") + ".", bold);
                setter.words(chance.pick(HouseStyle.choices(style.language().prose())), false);
            }
            int key = chance.whole(1, moves.size());
            setter.words(style.line(solution.start(), moves.subList(0, key), chance.of(0.5) ? "!" : ""), bold);
            if (key < moves.size()) {
                Position later = solution.positions().get(key);
                setter.words("(" + style.line(later, sideLine(later, moves.get(key)), "") + ")", false);
                setter.words(style.line(later, moves.subList(key, moves.size()), ""), bold);
            }
            setter.endParagraph();
        }
    }

    private void plyByPly() throws IOException {
        Game game = chance.pick(games);
        int first = chance.of(0.5) ? 0 : chance.whole(5, 20);
        boolean above = chance.of(0.5);
        String lead = chance.of(0.5) ? style.language().after() + " " : "";
        for (int cell = 0; cell < 16; cell++) {
            if (cell % 8 == 0) {
                setter.newPage(1);
            }
            int ply = first + cell;
            int row = cell % 8 / 2;
            float left = MARGIN + 40 + cell % 2 * WIDTH / 2;
            float top = MARGIN + 20 + row * 175;
            Position position = game.positions().get(ply + 1);
            setter.board(position.placement(), left, top, 130);
            setter.text(
                    lead + style.line(game.positions().get(ply), game.moves().subList(ply, ply + 1), ""),
                    left,
                    above ? top - 8 : top + 156,
                    SIZE,
                    false);
            note(position, Optional.empty(), game.moves().subList(ply + 1, first + 16));
        }
    }
}
