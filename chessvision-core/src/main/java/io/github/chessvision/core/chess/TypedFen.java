package io.github.chessvision.core.chess;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the one FEN in a text as people type and paste it: alone, in a link, in EPD, or among other words. */
final class TypedFen {
    /** File names part the ranks by dashes. Such a name may stand before a FEN, so slashes are looked for first. */
    private static final List<Pattern> PLACEMENTS = Arrays.asList(placementPartedBy("/"), placementPartedBy("-"));

    /** The fields may be the next cells of a table. */
    private static final Pattern CELLS = Pattern.compile("(?i) ?[\",;|][\",;| ]*(w|b|white|black)([\",;| ].*)?");

    /** What ends a FEN in a sentence, a table, a link, a tag or JSON. */
    private static final Pattern END = Pattern.compile("[\"`\\])(}<>,;.:!?&#*|\\\\]");

    private static final Pattern CAPTION = Pattern.compile("(?i)\\b(white|black) to (move|play)\\b");
    private static final Pattern MOVES = Pattern.compile(" moves [a-h][1-8][a-h][1-8]");
    private static final String NUMBER = "[0-9]{1,9}";

    private static final Pattern COUNTERS = Pattern.compile(NUMBER + " " + NUMBER + "( .*)?");
    private static final Pattern COUNTER = Pattern.compile("-|" + NUMBER);

    /** A FEN as programs write it, of which nothing needs to be undone or looked for. */
    private static final Pattern USUAL = Pattern.compile(
            "((?:[pnbrqkPNBRQK1-8]++/){7}[pnbrqkPNBRQK1-8]++)( [wb](?: (?:-|[KQkq]++) (?:-|[a-h][36])(?: [0-9]++ [0-9]++)?)?)?");

    private TypedFen() {}

    private static Pattern placementPartedBy(String mark) {
        String rank = "[pnbrqkPNBRQK1-8]++";
        return Pattern.compile("(?<![A-Za-z0-9])" + rank + "(?:" + mark + rank + "){7,9}+(?![A-Za-z0-9])");
    }

    static Position parse(String pasted) {
        Matcher usual = USUAL.matcher(pasted);
        if (usual.matches()) {
            return withWords(Position.of(Placement.parse(usual.group(1))), pasted.substring(usual.end(1)), "");
        }
        String text = plain(pasted);
        if (MOVES.matcher(text).find()) {
            throw new IllegalArgumentException("moves follow the FEN; give the position alone");
        }
        for (Pattern pattern : PLACEMENTS) {
            List<Position> found = new ArrayList<>();
            for (Matcher placement = pattern.matcher(text); placement.find(); ) {
                found.add(withFields(Position.of(Placement.parse(placement.group())), text.substring(placement.end())));
            }
            if (!found.isEmpty()) {
                return captioned(theOne(found), text);
            }
        }
        throw whyNot(text);
    }

    /** Undoes what links and word processors do to spaces, hyphens and quotation marks. */
    private static String plain(String text) {
        return (text.contains("fen=") ? text.replace('+', ' ') : text)
                .replaceAll("(?i)%2F|\\\\/", "/")
                .replaceAll("\\p{Pd}|\u2212", "-")
                .replaceAll("['\\p{Pi}\\p{Pf}]", "\"")
                .replace("%20", " ")
                .replaceAll("[\\s\\p{Z}\\p{Cf}_]+", " ")
                .replaceAll(" ?/ ?(?=[pnbrqkPNBRQK1-8]{2}|8)", "/")
                .trim();
    }

    /** A text may repeat its position, whole or as a bare placement, as a reading's JSON does. */
    private static Position theOne(List<Position> found) {
        Position fullest = found.stream()
                .filter(position -> position.castlingBasis() == Basis.GIVEN)
                .findFirst()
                .orElse(found.get(0));
        for (Position other : found) {
            if (!other.placement().equals(fullest.placement())
                    || (other.turnBasis() == Basis.GIVEN && other.turn() != fullest.turn())) {
                throw new IllegalArgumentException("the text holds more than one position");
            }
        }
        return fullest;
    }

    private static Position captioned(Position position, String text) {
        Matcher caption = CAPTION.matcher(text);
        return position.turnBasis() == Basis.ASSUMED && caption.find()
                ? position.withTurn(side(caption.group(1)), Basis.GIVEN)
                : position;
    }

    /** The word most like a placement says what is wrong with it. */
    private static IllegalArgumentException whyNot(String text) {
        String likeliest = Arrays.stream(text.split("[ \"`\\[\\]=]", -1))
                .max(Comparator.comparingInt((String word) -> word.split("/", -1).length)
                        .thenComparingInt(String::length))
                .orElse("");
        if (likeliest.isEmpty()) {
            return new IllegalArgumentException("the FEN is empty");
        }
        Placement.parse(likeliest);
        return new IllegalArgumentException("'" + likeliest + "' mixes slashes and dashes");
    }

    private static Position withFields(Position bare, String after) {
        String rest = CAPTION.matcher(after).replaceAll(";").replaceFirst("^ ?/", "");
        String fields = CELLS.matcher(rest).matches()
                ? rest.replaceAll("[\",;|]", " ")
                : END.split(rest, 2)[0].replace("--", " - - ");
        return withWords(bare, fields, rest);
    }

    /** Takes the fields parted by spaces, and all the text after the placement, which may hold EPD's operations. */
    private static Position withWords(Position bare, String fields, String rest) {
        Deque<String> words = new ArrayDeque<>(Arrays.asList(fields.trim().split(" ", -1)));
        words.removeIf(String::isEmpty);
        Position position = bare;
        if (!words.isEmpty()) {
            position = position.withTurn(side(words.remove()), Basis.GIVEN);
        }
        if (!words.isEmpty() && !areCounters(words)) {
            position = position.withCastling(Castling.parse(words.remove(), bare.placement()), Basis.GIVEN);
        }
        if (!words.isEmpty() && !areCounters(words)) {
            String square = words.remove();
            position = position.withEnPassant(square.equals("-") ? null : Square.parse(square), Basis.GIVEN);
        }
        boolean epd = !words.isEmpty() && rest.contains(";") && words.element().matches("[A-Za-z]\\w*");
        return epd
                ? position.withCounters(operand("hmvc", rest, 0), operand("fmvn", rest, 1))
                : withCounters(position, words);
    }

    /** People leave out a field that would be a dash, and go on with the two counters. */
    private static boolean areCounters(Deque<String> words) {
        return COUNTERS.matcher(String.join(" ", words)).matches();
    }

    private static Position withCounters(Position position, Deque<String> words) {
        Position counted = position.withCounters(counter(words, 0), counter(words, 1));
        if (!words.isEmpty() && words.element().matches(NUMBER)) {
            throw new IllegalArgumentException("a FEN has at most 6 fields, but this has " + (6 + words.size()));
        }
        return counted;
    }

    private static int counter(Deque<String> words, int otherwise) {
        String word = words.isEmpty() ? "-" : words.remove();
        if (!COUNTER.matcher(word).matches()) {
            throw new IllegalArgumentException("'" + word + "' is not a move counter");
        }
        return word.equals("-") ? otherwise : Integer.parseInt(word);
    }

    private static int operand(String opcode, String operations, int otherwise) {
        Matcher operation =
                Pattern.compile("\\b" + opcode + " (" + NUMBER + ") ?;").matcher(operations);
        return operation.find() ? Integer.parseInt(operation.group(1)) : otherwise;
    }

    private static Side side(String field) {
        return switch (field.toLowerCase(Locale.ROOT)) {
            case "w", "white" -> Side.WHITE;
            case "b", "black" -> Side.BLACK;
            default -> throw new IllegalArgumentException("'" + field + "' is not a side to move: use w or b");
        };
    }
}
