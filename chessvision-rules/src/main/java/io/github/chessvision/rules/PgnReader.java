package io.github.chessvision.rules;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Position;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the main lines of PGN as chess programs save it, passing over comments, variations and annotations. */
final class PgnReader {
    private static final Pattern TOKEN = Pattern.compile(
            "\\[\\s*(?<tag>\\w+)\\s+\"(?<value>(?:[^\"\\\\]++|\\\\.)*+)\"\\s*]"
                    + "|\\{[^}]*+}|;.*|^%.*"
                    + "|(?<bracket>[()])"
                    + "|(?<result>1-0|0-1|1/2-1/2|\\*)"
                    + "|(?<move>[O0]-[O0](?:-[O0])?|[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](?:=?[QRBN])?)",
            Pattern.MULTILINE);

    private final List<Game> games = new ArrayList<>();
    private final Map<String, String> tags = new LinkedHashMap<>();
    private final List<String> moves = new ArrayList<>();
    private int depth;

    List<Game> read(String text) {
        Matcher token = TOKEN.matcher(text);
        while (token.find()) {
            if (token.group("tag") != null) {
                if (!moves.isEmpty()) {
                    endGame();
                }
                tags.put(token.group("tag"), token.group("value").replaceAll("\\\\(.)", "$1"));
            } else if (token.group("bracket") != null) {
                depth += token.group().equals("(") ? 1 : -1;
            } else if (depth == 0 && token.group("move") != null) {
                moves.add(token.group().replace('0', 'O').replaceFirst("([18])([QRBN])$", "$1=$2"));
            } else if (depth == 0 && token.group("result") != null) {
                endGame();
            }
        }
        endGame();
        return List.copyOf(games);
    }

    private void endGame() {
        if (!moves.isEmpty() || !tags.isEmpty()) {
            Position start = Position.parse(tags.getOrDefault("FEN", Position.START.fen()));
            Rules.requirePlayable(start);
            games.add(new Game(start, ChessLibrary.fromSan(start, moves), List.of(), tags));
        }
        tags.clear();
        moves.clear();
        depth = 0;
    }
}
