package io.github.chessvision.synth.book;

import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.rules.internal.Rules;
import io.github.chessvision.synth.faults.Chance;
import java.util.List;

/**
 * How one book writes its moves and captions.
 *
 * @param pieces the king, queen, rook, bishop and knight
 * @param dot what follows a move's number
 * @param takes the mark of a capture
 * @param spelt whether moves are in long algebraic notation
 */
record HouseStyle(Language language, List<String> pieces, String dot, String takes, boolean spelt) {
    /** Each field lists its alternatives with bars between them. */
    record Language(
            String pieces,
            String diagram,
            String toMove,
            String after,
            String solutions,
            String asides,
            String prose) {}

    static final List<Language> LANGUAGES = List.of(
            new Language(
                    "K|Q|R|B|N",
                    "Diagram",
                    "White to move|Black to play and win",
                    "Position after",
                    "Solutions",
                    "Better was|If|Not|The books give|One may also try",
                    "The knight on d5 cannot be driven away.|Now the e4-pawn is weak, and 2 rooks are idle.|A natural move."),
            new Language(
                    "K|D|T|L|S",
                    "Aufgabe",
                    "Weiß am Zug|Schwarz zieht",
                    "Stellung nach",
                    "Lösungen",
                    "Besser war|Falls|Nicht aber|Spielbar ist auch",
                    "Der Springer auf d5 steht sicher.|Ab hier ist das Feld e4 schwach.|Ein natürlicher Zug."),
            new Language(
                    "R|D|T|F|C",
                    "Exercice",
                    "Trait aux Blancs|Les Noirs jouent",
                    "Position après",
                    "Solutions",
                    "Mieux valait|Si|Surtout pas|On connaît aussi",
                    "Le cavalier de la case d5 est très fort.|Le pion e4 devient une faiblesse.|Un coup naturel."),
            new Language(
                    "R|D|T|A|C",
                    "Diagrama",
                    "Juegan las blancas|Juegan las negras",
                    "Posición tras",
                    "Soluciones",
                    "Era mejor|Si|Se conoce también",
                    "El caballo de d5 es muy fuerte.|A partir de aquí el peón de e4 es débil.|Una jugada natural."),
            new Language(
                    "R|D|T|A|C",
                    "N.",
                    "Il Bianco muove|Mossa al Nero",
                    "Posizione dopo",
                    "Soluzioni",
                    "Era meglio|Se|Si gioca anche",
                    "Il cavallo in d5 è forte ed è protetto.|Ora il pedone e4 è debole.|Una mossa naturale."),
            new Language(
                    "K|D|T|L|P",
                    "Opgave",
                    "Wit aan zet|Zwart aan zet",
                    "Stelling na",
                    "Oplossingen",
                    "Beter was|Als|Speelbaar is ook",
                    "Het paard op d5 staat sterk.|De pion op e4 wordt zwak.|Een natuurlijke zet."),
            new Language(
                    "Кр|Ф|Л|С|К",
                    "№",
                    "Ход белых|Ход чёрных",
                    "Позиция после",
                    "Решения",
                    "Лучше было|Если|Встречалось и",
                    "Конь на d5 стоит прочно.|Теперь пешка e4 слаба.|Естественный ход."));

    static HouseStyle of(Language language, Chance chance) {
        String pieces = chance.of(0.6) ? language.pieces() : chance.pick(List.of("♔|♕|♖|♗|♘", "¢|£|¦|¥|¤"));
        return new HouseStyle(
                language,
                choices(pieces),
                chance.pick(List.of(".", ". ", " ")),
                chance.pick(List.of("x", "x", "×", "X", ":")),
                chance.of(0.25));
    }

    static List<String> choices(String barred) {
        return List.of(barred.split("\\|", -1));
    }

    String toMove(Side side) {
        return choices(language.toMove()).get(side == Side.WHITE ? 0 : 1);
    }

    /** Writes moves with their numbers, and a comment such as "?" on the first. */
    String line(Position from, List<Move> moves, String comment) {
        StringBuilder text = new StringBuilder();
        Position position = from;
        for (Move move : moves) {
            boolean first = text.isEmpty();
            text.append(first ? "" : " ");
            if (position.turn() == Side.WHITE || first) {
                text.append(position.moveNumber())
                        .append(position.turn() == Side.WHITE ? dot : dot.equals(".") ? "..." : dot + "... ");
            }
            text.append(move(position, move)).append(first ? comment : "");
            position = position.after(move);
        }
        return text.toString();
    }

    private String move(Position position, Move move) {
        String san = Rules.san(position, move);
        if (spelt && !san.startsWith("O")) {
            san = san.replaceFirst(
                    "^([KQRBN]?)[a-h]?[1-8]?(x?)([a-h][1-8])",
                    "$1" + move.from() + (san.contains("x") ? "x" : "–") + "$3");
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < san.length(); i++) {
            char letter = san.charAt(i);
            int piece = "KQRBN".indexOf(letter);
            text.append(piece >= 0 ? pieces.get(piece) : letter == 'x' ? takes : String.valueOf(letter));
        }
        return text.toString();
    }
}
