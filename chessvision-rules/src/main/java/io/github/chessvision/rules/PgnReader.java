package io.github.chessvision.rules;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.rules.internal.Rules;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the main lines of PGN as programs save it and people type it. Comments, variations and annotations are passed
 * over. Any other text is refused with its line, since skipping it could give another game.
 */
final class PgnReader {
    private static final String SPACE = "[\\s\\p{Z}\\p{Cf}\\x1A]";
    private static final String DASH = " ?\\p{Pd} ?";
    private static final String HALF = "(?:1/2|\u00BD|0\\.5)";
    private static final String RESULT = "1" + DASH + "0|0" + DASH + "1|" + HALF + DASH + HALF + "|1/2|\\*";

    /** Signs for check and for the worth of a move or a position, in ASCII and in print. */
    private static final String SIGN = "[!?+#=/~\\p{Pd}\\p{Sm}\u2020\u2021\u203C\u2047-\u2049\u25A1]";

    private static final Pattern TOKEN = Pattern.compile(
            SPACE + "++|;.*|^%.*"
                    + "|\\[\\s*(?<tag>\\w[\\w+#=:-]*+)\\s*[\"\u201C]"
                    // Some programs write a quotation mark or a last backslash in a value without escaping it.
                    + "(?<value>(?:[^\"\\\\\\r\\n]++|\\\\.)*+|.*?)[\"\u201D]\\s*]"
                    + "|(?<comment>\\{[^}]*+\\})"
                    + "|(?<bracket>[()])"
                    + "|(?<result>" + RESULT + ")(?![0-9]|\\p{Pd}0)"
                    + "|(?<move>" + TypedMove.SPELLING + ")(?![\\p{L}0-9])"
                    + "|[0-9]++(?=[.\u2026]|" + SPACE + "|\\z)|[.\u2026]++|\\$[0-9]++|e\\. ?p\\.?|(?:ep|N|TN)\\b|"
                    + SIGN + "++"
                    + "|(?<unknown>[^\\s(){]++|\\{)",
            Pattern.MULTILINE);

    private static final Pattern BARE_RESULT = Pattern.compile(RESULT);
    private static final Pattern NEXT_GAME = Pattern.compile("[\\r\\n]\\[(Event|White|FEN) \"");
    private static final Pattern CHESS960 = Pattern.compile("960|fischer", Pattern.CASE_INSENSITIVE);
    private static final Pattern LINE_END = Pattern.compile("\\r\\n?|\\n");
    private static final Pattern BLANK_LINE = Pattern.compile("(?>\\r\\n?|\\n)[ \\t]*[\\r\\n]");
    private static final int MOST_QUOTED = 40;

    private record Word(String text, int at) {}

    private final String text;
    private final List<Game> games = new ArrayList<>();
    private final Map<String, String> tags = new LinkedHashMap<>();
    private final List<Word> moves = new ArrayList<>();
    private final Deque<Word> openBrackets = new ArrayDeque<>();
    private int lastTagEnd;
    private int fenAt;

    PgnReader(String text) {
        this.text = text;
    }

    List<Game> read() {
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            Word word = new Word(token.group(), token.start());
            if (token.group("tag") != null) {
                addTag(token.group("tag"), token.group("value").replaceAll("\\\\([\"\\\\])", "$1"), word);
            } else if (word.text().equals("{")
                    || (token.group("comment") != null
                            && NEXT_GAME.matcher(word.text()).find())) {
                throw refusal(word.at(), "'{' is not closed");
            } else if (token.group("bracket") != null) {
                bracket(word);
            } else if (openBrackets.isEmpty()) {
                mainLine(token, word);
            }
        }
        endGame();
        return List.copyOf(games);
    }

    private void mainLine(Matcher token, Word word) {
        if (token.group("move") != null) {
            moves.add(word);
        } else if (token.group("result") != null) {
            addResult(word);
            endGame();
        } else if (token.group("unknown") != null) {
            String quoted = word.text().substring(0, Math.min(word.text().length(), MOST_QUOTED));
            throw refusal(word.at(), "'" + quoted + "' is not a move in English notation, a tag or a comment");
        }
    }

    private void addTag(String name, String value, Word pair) {
        // A game may have no movetext at all. Then its tags begin again after a blank line.
        if (!moves.isEmpty()
                || !openBrackets.isEmpty()
                || (tags.containsKey(name)
                        && BLANK_LINE
                                .matcher(text)
                                .region(lastTagEnd, pair.at())
                                .find())) {
            endGame();
        }
        tags.put(name, name.equals("Result") ? result(value) : value);
        lastTagEnd = pair.at() + pair.text().length();
        fenAt = name.equals("FEN") ? pair.at() : fenAt;
    }

    private void bracket(Word bracket) {
        if (bracket.text().equals("(")) {
            openBrackets.push(bracket);
        } else if (openBrackets.poll() == null) {
            throw refusal(bracket.at(), "')' closes no bracket");
        }
    }

    private static String result(String typed) {
        if (!BARE_RESULT.matcher(typed).matches()) {
            return typed;
        }
        return typed.matches(HALF + ".*") ? "1/2-1/2" : typed.replaceAll(DASH, "-");
    }

    private void addResult(Word word) {
        String result = result(word.text());
        String stated = tags.getOrDefault("Result", "*");
        if (result.equals("*") || (moves.isEmpty() && tags.isEmpty())) {
            return;
        }
        if (!stated.equals("*") && BARE_RESULT.matcher(stated).matches() && !stated.equals(result)) {
            throw refusal(word.at(), "'" + word.text() + "' contradicts the Result tag, " + stated);
        }
        tags.put("Result", result);
    }

    private void endGame() {
        if (!openBrackets.isEmpty()) {
            throw refusal(openBrackets.getLast().at(), "'(' is not closed");
        }
        if (!moves.isEmpty() || !tags.isEmpty()) {
            Position start = start();
            games.add(new Game(start, replay(start), List.of(), tags));
        }
        tags.clear();
        moves.clear();
    }

    private Position start() {
        String fen = tags.get("FEN");
        try {
            Position start = fen == null ? Position.START : Position.parse(fen);
            if (CHESS960.matcher(tags.getOrDefault("Variant", "")).find()) {
                start = start.asChess960();
            }
            if (!moves.isEmpty()) {
                Rules.requirePlayable(start);
            }
            return start;
        } catch (IllegalArgumentException e) {
            throw refusal(fenAt, "the FEN tag is wrong: " + e.getMessage());
        }
    }

    private List<Move> replay(Position start) {
        boolean smallLetters = moves.stream().anyMatch(word -> TypedMove.hasSmallPieceLetter(word.text()));
        List<Move> played = new ArrayList<>();
        Position position = start;
        for (Word word : moves) {
            List<Move> meant = TypedMove.meanings(word.text(), smallLetters, position);
            if (meant.size() != 1) {
                String fault = meant.isEmpty() ? "not a legal move" : "ambiguous";
                throw refusal(word.at(), "'" + word.text() + "' is " + fault + " in " + position);
            }
            played.add(meant.get(0));
            position = position.after(meant.get(0));
        }
        return played;
    }

    private IllegalArgumentException refusal(int at, String cause) {
        int line = LINE_END.split(text.substring(0, at), -1).length;
        return new IllegalArgumentException(cause + " (line " + line + ")");
    }
}
