package io.github.chessvision.book.internal.page;

import io.github.chessvision.core.chess.Side;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What captions say in English, German, French, Spanish, Italian, Dutch, Russian, Portuguese and Polish: who is to
 * move, and what is to be done.
 */
public final class Phrases {
    private static final Pattern WHITE =
            turn("white", "wei(?:ß|ss)", "blancs", "blancas", "bianco", "wit", "белы", "brancas", "bia[łl]");
    private static final Pattern BLACK =
            turn("black", "schwarz", "noirs", "negras", "nero", "zwart", "ч[её]рны", "(?:pretas|negras)", "czarn");

    /** A search for the phrases is slow, and few lines name a side at all. */
    private static final Pattern ANY_SIDE =
            Pattern.compile("whi|wei|bla|bia|wit|бел|bra|sch|noi|ne[gr]|zwa|рны|pre|cza");

    private static final Pattern WHITE_SIGN = Pattern.compile("[□☐◻▢○◯⚪⬜△▽▷◁]|\\(?(?:W|White)\\)?|\\(w\\)");
    private static final Pattern BLACK_SIGN = Pattern.compile("[■◼●⚫⬛⬤▲▼]|\\(?(?:B|Black)\\)?|\\(b\\)");

    /** The number of the move that is asked for, as in "18...?". */
    private static final Pattern QUESTION = Pattern.compile("(?:^|\\s)\\d{1,3} ?((?:\\. ?){1,4})\\?");

    private static final String COUNT = "(?:\\d{1,2}|one|two|three|four|five|einem|zwei|drei|vier|un|deux|trois|quatre"
            + "|una?|dos|tres|due|tre|twee|drie|один|два|три|dois|três|dwóch|trzech)";
    private static final Pattern TASK =
            Pattern.compile("(?iU)(?<![\\w#])(?:(?:ser-)?[hs]?[#‡≠] ?\\d{1,2}|[hs]=\\d{1,2})(?![\\w.])"
                    + "|\\b(?:(?:help|self|hilfs|selbst|auto)-?)?(?:(?:check)?mates?|matt?o?|мат)(?: aidé| inverse)? (?:in|en|em|w|в) "
                    + COUNT
                    + "\\b(?: (?:moves?|zügen|zug|coups?|jugadas?|mosse|zetten|хода?|ходов|lances?|ruchach)\\b)?"
                    + "|\\b(?:helpmate|selfmate|hilfsmatt|selbstmatt|mat aidé|mate ayudado|aiutomatto|helpmat|кооперативный мат)\\b"
                    + "|\\b(?:white|black) to (?:(?:play|move) and )?(?:win|draw)\\b");
    private static final Pattern HELPMATE =
            Pattern.compile("(?iU)^(?:ser-)?h[#‡≠=]|help|hilfs|aidé|ayudado|aiuto|кооп");
    private static final Pattern DIRECT = Pattern.compile("(?i)s?[#‡≠=] ?\\d+");

    private static final Pattern EVERY = Pattern.compile(
            "(?iU)\\b(?:all|every|each|always|allen?|jeder|tou(?:te)?s|chaque|tod[oa]s|tutt[ei]|elke|всех|wszystkich)\\b");
    private static final Pattern AFTER = Pattern.compile(
            "(?iU)\\b(?:after|nach|après|tras|después|dopo|na|после|após|depois|po|played|jouer?|joué)\\b");

    private Phrases() {}

    /** The phrases are matched in lower case and without spaces, which a PDF need not store. */
    private static Pattern turn(
            String en, String de, String fr, String es, String it, String nl, String ru, String pt, String pl) {
        return Pattern.compile(String.join(
                "|",
                en
                        + "(?:is)?(?:to(?:move|play|win|draw|mate)|on(?:the)?move|(?:moves|plays|begins|starts)(?:and|first|[.!:]?$)|matesin|'?s(?:move|turn))",
                "(?:moveis|turn:|tomove:|bestmovefor|winningmovefor)" + en,
                de + "(?:ist)?(?:amzug|zieht|setztmatt|setztin)",
                "trait(?:estaux|aux|:)" + fr,
                "aux" + fr + "dejouer",
                "(?<!siles)" + fr + "(?:jouent|font?mat|matent|autrait)",
                "(?:juegan|mueven|turnode)(?:las)?" + es,
                es + "(?:juegan|mueven)",
                it + "(?:muove|altratto|matta)",
                "(?:muoveil|(?:tratto|mossa|tocca)al)" + it,
                nl + "(?:is)?(?:aanzet|speelt|begint|geeftmat)",
                "ход" + ru + "х",
                ru + "е(?:начинают|ходят)",
                "(?:jogam|vezd)(?:as)?" + pt,
                pt + "(?:jogam|ajogar)",
                "(?:ruch|posunięcie)" + pl + "ych",
                pl + "e(?:zaczynają|naposunięciu|naruchu)"));
    }

    /** Returns the side that a text says is to move; empty if it names both or neither. */
    static Optional<Side> turn(String text) {
        String packed = text.toLowerCase(Locale.ROOT).replace(" ", "");
        if (ANY_SIDE.matcher(packed).find()) {
            boolean white = WHITE.matcher(packed).find();
            boolean black = BLACK.matcher(packed).find();
            if (white || black) {
                return either(white, black);
            }
        }
        Matcher question = QUESTION.matcher(text);
        return text.indexOf('?') >= 0 && question.find()
                ? Optional.of(question.group(1).strip().length() > 1 ? Side.BLACK : Side.WHITE)
                : Optional.empty();
    }

    /** Returns the side whose sign a text is, alone or beside a number. */
    static Optional<Side> sign(String text) {
        if (text.length() > 20) {
            return Optional.empty();
        }
        String sign = "□■△▲▽▼○".indexOf(text.charAt(0)) >= 0
                        && PrintedNumber.at(text, 0).isPresent()
                ? text.substring(0, 1)
                : "";
        String bare = (sign + PrintedNumber.withoutLabel(text)).replaceAll("[\\d\\s.★☆*]", "");
        return either(
                WHITE_SIGN.matcher(bare).matches(), BLACK_SIGN.matcher(bare).matches());
    }

    private static Optional<Side> either(boolean white, boolean black) {
        return white == black ? Optional.empty() : Optional.of(white ? Side.WHITE : Side.BLACK);
    }

    /** Returns a task such as "Mate in 2" or "h#3", as it is printed. */
    static Optional<String> task(String text) {
        Matcher task = TASK.matcher(text);
        return task.find() ? Optional.of(task.group()) : Optional.empty();
    }

    /** Returns who begins a problem by the custom of problemists: Black in a helpmate, White in "#2" or "s#3". */
    public static Optional<Side> beginner(String task) {
        return either(DIRECT.matcher(task).matches(), HELPMATE.matcher(task).find());
    }

    static boolean saysEvery(String text) {
        return EVERY.matcher(text).find();
    }

    /** Returns whether a text has a word such as that of "Position after 18.Nd4". */
    public static boolean saysAfter(String text) {
        return AFTER.matcher(text).find();
    }
}
