package io.github.chessvision.rules;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.rules.internal.Rules;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the main lines of PGN as chess programs save it, passing over comments, variations and annotations. */
final class PgnReader {
    private static final Pattern TOKEN = Pattern.compile(
            "\\[\\s*(?<tag>\\w+)\\s+\"(?<value>(?:[^\"\\\\]++|\\\\.)*+)\"\\s*]"
                    + "|\\{[^}]*+}|;.*|^%.*"
                    + "|(?<bracket>[()])"
                    + "|(?<result>1-0|0-1|1/2-1/2|\\*)"
                    + "|(?<move>[O0]-[O0](?:-[O0])?|--|[A-Z]?[a-h]?[1-8]?[x:-]?[a-h][1-8](?:=?[QRBN])?)",
            Pattern.MULTILINE);

    private static final Pattern FIGURINE = Pattern.compile("[\u2654-\u265F](?=[a-h1-8x])");
    private static final String[] FIGURINE_LETTERS = {"K", "Q", "R", "B", "N", ""};
    private static final Pattern MOVE = Pattern.compile("([KQRBNP]?)([a-h]?)([1-8]?)[x:-]?([a-h][1-8])=?([QRBN]?)");

    private static final List<String> NAMES =
            Square.ALL.stream().map(Square::toString).toList();

    private final List<Game> games = new ArrayList<>();
    private final Map<String, String> tags = new LinkedHashMap<>();
    private final List<String> moves = new ArrayList<>();
    private int depth;

    List<Game> read(String text) {
        Matcher token = TOKEN.matcher(FIGURINE.matcher(text)
                .replaceAll(figure -> FIGURINE_LETTERS[(figure.group().charAt(0) - '\u2654') % 6]));
        while (token.find()) {
            if (token.group("tag") != null) {
                if (!moves.isEmpty()) {
                    endGame();
                }
                tags.put(token.group("tag"), token.group("value").replaceAll("\\\\(.)", "$1"));
            } else if (token.group("bracket") != null) {
                depth += token.group().equals("(") ? 1 : -1;
            } else if (depth == 0 && token.group("move") != null) {
                moves.add(token.group());
            } else if (depth == 0 && token.group("result") != null) {
                endGame();
            }
        }
        endGame();
        return List.copyOf(games);
    }

    /** The library reads standard notation alone, so other spellings are matched against the legal moves. */
    private List<Move> replay(Position start) {
        List<Move> played = new ArrayList<>();
        Position position = start;
        for (String word : moves) {
            Position before = position;
            List<Move> meant = Rules.legalMoves(before).stream()
                    .filter(move -> spells(word, move, before))
                    .toList();
            if (meant.size() != 1) {
                throw new IllegalArgumentException(
                        "'" + word + "' is " + (meant.isEmpty() ? "not a legal move" : "ambiguous") + " in " + before);
            }
            played.add(meant.get(0));
            position = before.after(meant.get(0));
        }
        return played;
    }

    private static boolean spells(String word, Move move, Position position) {
        PieceType type = position.placement().at(move.from()).orElseThrow().type();
        if (word.charAt(0) == 'O' || word.charAt(0) == '0') {
            return type == PieceType.KING && move.to().file() - move.from().file() == (word.length() == 3 ? 2 : -2);
        }
        if (!word.contains(NAMES.get(move.to().index()))) {
            return false;
        }
        Matcher parts = MOVE.matcher(word);
        if (!parts.matches()) {
            return false;
        }
        String from = NAMES.get(move.from().index());
        boolean fromInFull = !parts.group(2).isEmpty() && !parts.group(3).isEmpty();
        return Square.parse(parts.group(4)) == move.to()
                && from.startsWith(parts.group(2))
                && from.endsWith(parts.group(3))
                && typeOf(parts.group(1)).orElse(fromInFull ? type : PieceType.PAWN) == type
                && (type != PieceType.PAWN
                        || !parts.group(2).isEmpty()
                        || move.from().file() == move.to().file())
                && typeOf(parts.group(5)).equals(move.promotion());
    }

    private static Optional<PieceType> typeOf(String letter) {
        return letter.isEmpty()
                ? Optional.empty()
                : Piece.ofLetter(letter.charAt(0)).map(Piece::type);
    }

    private void endGame() {
        if (!moves.isEmpty() || !tags.isEmpty()) {
            Position start = Position.parse(tags.getOrDefault("FEN", Position.START.fen()));
            Rules.requirePlayable(start);
            games.add(new Game(start, replay(start), List.of(), tags));
        }
        tags.clear();
        moves.clear();
        depth = 0;
    }
}
