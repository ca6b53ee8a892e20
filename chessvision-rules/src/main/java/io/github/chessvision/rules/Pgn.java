package io.github.chessvision.rules;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.MoveConfidence;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.rules.internal.Chess960;
import io.github.chessvision.rules.internal.ChessLibrary;
import io.github.chessvision.rules.internal.Rules;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads and writes Portable Game Notation. */
public final class Pgn {
    private static final int LINE_LENGTH = 79;
    private static final Set<String> RESULTS = Set.of("1-0", "0-1", "1/2-1/2", "*");

    private Pgn() {}

    /**
     * Returns the main line of every game in a text.
     *
     * @throws IllegalArgumentException with the text and its line, if a move is illegal or anything is not understood
     */
    public static List<Game> read(String text) {
        return new PgnReader(text).read();
    }

    /**
     * Returns the main line of every game in a UTF-8 file.
     *
     * @throws UnreadableInputException if the file cannot be read, is in another encoding, or is not understood
     */
    public static List<Game> read(Path file) {
        return read(file, StandardCharsets.UTF_8);
    }

    /**
     * Returns the main line of every game in a file of a known encoding, such as the ISO 8859-1 of older databases.
     *
     * @throws UnreadableInputException if the file cannot be read, is in another encoding, or is not understood
     */
    public static List<Game> read(Path file, Charset charset) {
        try {
            String text = charset.newDecoder()
                    .decode(ByteBuffer.wrap(ImageFiles.read(file)))
                    .toString();
            if (text.indexOf(0) >= 0) {
                throw new CharacterCodingException();
            }
            return read(text);
        } catch (CharacterCodingException e) {
            throw new UnreadableInputException(
                            "its encoding is not " + charset
                                    + "; save it as UTF-8, or give its charset (often ISO-8859-1 or UTF-16)",
                            e)
                    .in(file.toString());
        } catch (IllegalArgumentException e) {
            throw new UnreadableInputException(String.valueOf(e.getMessage()), e).in(file.toString());
        }
    }

    /**
     * Returns a game in export format, ending in a line feed. It has the seven standard tags, the opening, a FEN tag
     * unless it begins at the starting position, and a {@code [%ts h:mm:ss.s]} comment for each move's time,
     * with any {@linkplain #doubt doubt}.
     *
     * @throws IllegalArgumentException if {@link #checkTags(Map)} refuses the game's tags
     */
    public static String write(Game game) {
        Map<String, String> tags = tags(game);
        StringBuilder pgn = new StringBuilder();
        tags.forEach((name, value) -> pgn.append('[')
                .append(name)
                .append(" \"")
                .append(value.replaceAll("[\\\\\"]", "\\\\$0").replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " "))
                .append("\"]\n"));
        int lineStart = pgn.append('\n').length();
        for (String word : movetext(game, tags.getOrDefault("Result", "*"))) {
            if (pgn.length() - lineStart + 1 + word.length() > LINE_LENGTH) {
                lineStart = pgn.append('\n').length();
            }
            pgn.append(pgn.length() == lineStart ? "" : " ").append(word);
        }
        return pgn.append('\n').toString();
    }

    /**
     * Checks that tags can be written.
     *
     * @throws IllegalArgumentException if a name is not a PGN symbol, or a result is not one of the four
     */
    public static void checkTags(Map<String, String> tags) {
        for (String name : tags.keySet()) {
            if (!name.matches("[A-Za-z][A-Za-z0-9_]*")) {
                throw new IllegalArgumentException("'" + name + "' is not a PGN tag name");
            }
        }
        if (!RESULTS.contains(tags.getOrDefault("Result", "*"))) {
            throw new IllegalArgumentException("a PGN result is 1-0, 0-1, 1/2-1/2 or *");
        }
    }

    private static Map<String, String> tags(Game game) {
        checkTags(game.tags());
        Map<String, String> tags = new LinkedHashMap<>();
        for (String name : List.of("Event", "Site", "Date", "Round", "White", "Black")) {
            tags.put(name, name.equals("Date") ? "????.??.??" : "?");
        }
        tags.put("Result", Rules.result(game.end()));
        tags.putAll(game.tags());
        tags.keySet().removeAll(Set.of("SetUp", "FEN"));
        if (!game.start().equals(Position.START)) {
            if (game.start().isChess960() || Chess960.isShuffled(game.start().placement())) {
                tags.putIfAbsent("Variant", "Chess960");
            }
            tags.put("SetUp", "1");
            tags.put("FEN", game.start().fen());
        } else if (!game.moves().isEmpty()) {
            ChessLibrary.opening(game.moves()).ifPresent(opening -> {
                tags.putIfAbsent("ECO", opening.eco());
                tags.putIfAbsent("Opening", opening.name());
            });
        }
        return tags;
    }

    private static List<String> movetext(Game game, String result) {
        List<String> words = new ArrayList<>();
        List<String> san = Rules.san(game);
        List<Position> positions = game.positions();
        boolean timed = !game.times().isEmpty();
        boolean commented = false;
        for (int ply = 0; ply < san.size(); ply++) {
            Position before = positions.get(ply);
            if (before.turn() == Side.WHITE) {
                words.add(before.moveNumber() + ". " + san.get(ply));
            } else {
                words.add((ply == 0 || commented ? before.moveNumber() + "... " : "") + san.get(ply));
            }
            List<String> comment = new ArrayList<>();
            if (timed) {
                comment.add("[%ts " + clock(game.times().get(ply)) + "]");
            }
            doubt(game, ply + 1).ifPresent(sentence -> comment.addAll(List.of(sentence.split(" ", -1))));
            for (int i = 0; i < comment.size(); i++) {
                words.add((i == 0 ? "{" : "") + comment.get(i) + (i == comment.size() - 1 ? "}" : ""));
            }
            commented = !comment.isEmpty();
        }
        words.add(result);
        return words;
    }

    /** Returns what a move's comment says if it is doubtful, such as {@code Doubtful move (62%); or Nf3}. Plies count from 1. */
    public static Optional<String> doubt(Game game, int ply) {
        if (game.confidences().isEmpty()) {
            return Optional.empty();
        }
        MoveConfidence confidence = game.confidences().get(ply - 1);
        return confidence.doubt().map(doubt -> {
            String odds = " (" + (int) (100 * confidence.probability()) + "%)"
                    + confidence
                            .alternative()
                            .map(move -> "; or " + Rules.san(game.positions().get(ply - 1), move))
                            .orElse("");
            return switch (doubt) {
                case MOVE -> "Doubtful move" + odds;
                case ORDER -> "Doubtful order" + odds;
                case START -> "Doubtful first position";
                case SEQUEL -> "Doubtful sequel: moves may be missing after this";
            };
        });
    }

    /** Returns a time as move comments give it: {@code h:mm:ss.s}. */
    public static String clock(Duration time) {
        return String.format(
                Locale.ROOT,
                "%d:%02d:%02d.%d",
                time.toHours(),
                time.toMinutes() % 60,
                time.toMillis() / 1000 % 60,
                time.toMillis() / 100 % 10);
    }
}
