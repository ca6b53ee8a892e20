package io.github.chessvision.book.internal.notation;

import static io.github.chessvision.book.internal.notation.MoveRun.UNNUMBERED;
import static io.github.chessvision.book.internal.notation.PrintedMove.UNSAID;

import io.github.chessvision.book.internal.page.LaidOutPage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the runs of moves in a text. */
public final class MoveScanner {
    private static final String SYMBOL = "[♔-♟¢-©®¯±µ¶\\uE000-\\uF8FF]";
    /** With the signs that OCR makes of figurines. */
    private static final String PIECE = "[КK][рp]|[A-ZКФЛС&@%$\\\\“‘]|" + SYMBOL;

    /** Russian books may spell the files a, c and e in Cyrillic. */
    private static final String FILE = "[a-hасе]";

    private static final String FILES = "abcdefghасе";

    private static final Pattern NUMBER =
            Pattern.compile("(\\d{1,3})(?!\\d)((?:\\s{0,2}\\.){0,5})(\\s{0,2}[-–—](?=\\s))?\\s{0,2}");
    private static final String MOVE = ("(?:(?<castle>[O0О][-–—−][O0О](?<long>[-–—−][O0О])?)"
            + "|(?:(?<piece>" + PIECE + ")[\\uFE0E\\uFE0F]? ?)?(?<fromFile>" + FILE + ")?(?<fromRank>[1-8])?"
            + "(?<link>[xX×х:]|<spaced>(?<=[1-8])[-–—−]\\n?)?(?<file>" + FILE + ")(?<rank>[1-8]|l(?! [-–—] ?\\p{Lu}))"
            + "(?:(?<=[18])[=/(]?(?<promotion>[A-ZКФЛС♔-♟£-¦])(?:(?<=\\(.)\\))?)?"
            + "|(?<pawn>" + FILE + ")(?<takes>[x×:])?(?<onto>" + FILE + "))"
            + "(?<colon>:(?=[+#!?]))?(?: ?e\\.? ?p\\.)?(?<check>[+#†‡](?![-–−=/])\\+?|[xX×х](?![\\p{L}\\d]))?(?: ?(?<comment>[!?]{1,2}))?"
            + "(?:\\d{1,2}(?![.\\d])|N|" + SYMBOL
            + "{1,2}(?![xa-h1-8]))?(?:(?![\\p{L}\\d]|-\\p{L})|(?=\\d{1,3}\\.)|(?<=[+!?])(?=\\p{L}))");

    /** A spaced dash parts White's move from Black's in some books, and a move's two squares in others. */
    private static final Pattern DASH_BETWEEN_MOVES = Pattern.compile("[1-8] [-–—] (?:" + PIECE + ")x?[a-h][1-8]");

    private static final Pattern TIGHT_MOVE = Pattern.compile(MOVE.replace("<spaced>", ""));
    private static final Pattern SPACED_MOVE = Pattern.compile(MOVE.replace("<spaced>", "(?<=[a-h][1-8]) [-–—x×:] |"));
    private static final Pattern ANSWER =
            Pattern.compile("(?iu)(?:solution|answer|key|lösung|solución|soluzione|oplossing|решение|ответ) ?[:.] ?$");

    private static final Pattern RESULT =
            Pattern.compile("[\\s.,]{0,3}(?:1 ?[-–:] ?0|0 ?[-–:] ?1|½ ?[-–:] ?½|1/2[-–]1/2)(?![\\d-])");

    /** What may stand between two moves of a run. */
    private static final String FILLERS = " \n,.+-–−=/±∓∞⩲⩱□¹²³";

    /** A small word such as "if" just before a run, a word such as "better" in its clause, or an item of a list. */
    private static final Pattern ASIDE =
            Pattern.compile("(?iU)(?:\\b(?:if|or|not|falls|wenn|oder|nicht|si|ou|soit|pas|se"
                    + "|oppure|non|als|niet|если|или|не)\\b[^.;!?\\d]{0,12}"
                    + "|\\b(?:instead|better|worse|stronger|weaker|threat\\w*|alternativel?y?|prevent\\w*|example|rather|avoid\\w*"
                    + "|statt|besser|droht|mieux|menace|lieu|mejor|amenaza\\w*|vez|meglio|minaccia|invece|beter|dreigt"
                    + "|лучше|грозит|вместо|нельзя)\\b[^.;!?\\d]{0,24}"
                    + "|(?:•|\\n\\(?[a-h]\\d?\\))\\s*)$");

    /** A bracket that is not closed within so many characters is a stray one. */
    private static final int LONGEST_BRACKET = 3000;

    private final String text;
    private final BitSet bold;
    private final Matcher number;
    private final Matcher move;
    private final List<MoveRun> runs = new ArrayList<>();

    private final List<PrintedMove> moves = new ArrayList<>();
    private int firstPly;
    private int start;
    private int end;
    private boolean runBold;
    private boolean adjoins;

    /** Whether prose has come since the last move. */
    private boolean prose = true;

    private MoveScanner(String text, BitSet bold) {
        this.text = text;
        this.bold = bold;
        number = NUMBER.matcher(text);
        move = (DASH_BETWEEN_MOVES.matcher(text).find() ? TIGHT_MOVE : SPACED_MOVE).matcher(text);
    }

    /** Returns the runs of a book's text, but for those in brackets. */
    public static List<MoveRun> mainRuns(String text, BitSet bold) {
        return new MoveScanner(withoutBrackets(text), bold).scan();
    }

    /** Returns all the runs of a caption. */
    public static List<MoveRun> runs(String caption) {
        return new MoveScanner(caption, new BitSet()).scan();
    }

    /** Blanks out what is in brackets, so that the rest keeps its place. */
    private static String withoutBrackets(String text) {
        char[] kept = text.toCharArray();
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i < kept.length; i++) {
            int closer = ")]}".indexOf(kept[i]);
            if ("([{".indexOf(kept[i]) >= 0) {
                open.push(i);
            } else if (kept[i] == LaidOutPage.BOARD) {
                open.clear();
            } else if (closer >= 0 && !open.isEmpty() && kept[open.element()] == "([{".charAt(closer)) {
                int from = open.pop();
                // A letter in brackets is a promotion, or begins an item of a list.
                for (int inner = from; inner <= i && i - from > 2 && i - from < LONGEST_BRACKET; inner++) {
                    kept[inner] = kept[inner] == '\n' ? '\n' : ' ';
                }
            }
        }
        return new String(kept);
    }

    private List<MoveRun> scan() {
        for (int at = 0; at < text.length(); ) {
            at = FILLERS.indexOf(text.charAt(at)) >= 0 ? at + 1 : token(at);
        }
        closeRun();
        return runs;
    }

    private int token(int at) {
        char first = text.charAt(at);
        if (first >= '1'
                && first <= '9'
                && number.region(at, text.length()).lookingAt()
                && isMove(number.end(), true)) {
            boolean black =
                    number.group(2).chars().filter(letter -> letter == '.').count() > 1 || number.group(3) != null;
            return add(at, 2 * Math.max(0, Integer.parseInt(number.group(1)) - 1) + (black ? 1 : 0));
        }
        if (isMove(at, false)) {
            return add(at, UNNUMBERED);
        }
        // A chess font's symbol that stands alone is an evaluation.
        prose |= first < '\uE000' || first > '\uF8FF';
        int next = at + 1;
        while (Character.isLetterOrDigit(first)
                && next < text.length()
                && Character.isLetterOrDigit(text.charAt(next))) {
            next++;
        }
        return next;
    }

    private boolean isMove(int at, boolean numbered) {
        if (!mayBeMove(at, numbered) || !move.region(at, text.length()).lookingAt()) {
            return false;
        }
        if (move.group("pawn") == null) {
            // OCR takes a 1 for an l, but "Tal" and "del" are words.
            return !"l".equals(move.group("rank")) || ((numbered || !prose) && move.group("piece") != null);
        }
        // "de" and "ed" are words too.
        return Math.abs(file("pawn") - file("onto")) == 1
                && (numbered || (!prose && (move.group("takes") != null || isNumberNext(move.end()))));
    }

    /** Spares nearly every word the pattern. */
    private boolean mayBeMove(int at, boolean numbered) {
        for (int i = at + 1; i < Math.min(text.length(), at + 6); i++) {
            char letter = text.charAt(i);
            if ((letter >= '0' && letter <= '8') || letter == 'O' || letter == 'О') {
                return true;
            }
        }
        return numbered || !prose;
    }

    private boolean isNumberNext(int at) {
        return at + 1 < text.length() && Character.isDigit(text.charAt(at + 1));
    }

    private int add(int at, int ply) {
        boolean isBold = bold.get(move.group("rank") == null ? move.start() : move.start("rank"));
        int due = firstPly == UNNUMBERED ? UNNUMBERED : firstPly + moves.size();
        boolean inStep = ply == UNNUMBERED ? due == UNNUMBERED || due % 2 == 1 : ply == due;
        prose |= ply == UNNUMBERED && text.startsWith(". ", end) && !text.startsWith(". .", end);
        if (prose || isBold != runBold || !inStep) {
            closeRun();
            firstPly = ply;
            start = at;
            runBold = isBold;
            adjoins = !prose;
        }
        moves.add(printed());
        prose = false;
        end = move.end();
        return end;
    }

    private PrintedMove printed() {
        boolean castles = move.group("castle") != null;
        boolean brief = move.group("pawn") != null;
        String link = Objects.requireNonNullElse(move.group("link"), "").strip();
        return new PrintedMove(
                symbol(move.group("piece")),
                file(brief ? "pawn" : "fromFile"),
                rank("fromRank"),
                castles ? (move.group("long") == null ? 6 : 2) : file(brief ? "onto" : "file"),
                rank("rank"),
                castles,
                brief || move.group("colon") != null || (link.length() == 1 && "xX×х:".contains(link)),
                move.group("check") != null,
                symbol(move.group("promotion")),
                Objects.requireNonNullElse(move.group("comment"), ""),
                move.start());
    }

    /** Cyrillic letters that look like Latin ones are often typed as those. */
    private static String symbol(@Nullable String printed) {
        return printed == null
                ? ""
                : printed.replace('К', 'K').replace('р', 'p').replace('С', 'C');
    }

    private int file(String group) {
        String letter = move.group(group);
        int index = letter == null ? UNSAID : FILES.indexOf(letter);
        return index < 8 ? index : 2 * (index - 8);
    }

    private int rank(String group) {
        String digit = move.group(group);
        return digit == null ? UNSAID : digit.equals("l") ? 0 : digit.charAt(0) - '1';
    }

    private void closeRun() {
        if (!moves.isEmpty()) {
            boolean answer =
                    ANSWER.matcher(text).region(Math.max(0, start - 12), start).find();
            boolean leads = answer || endsRow(start - 1, -1);
            boolean aside = !adjoins
                    && ASIDE.matcher(text)
                            .region(Math.max(0, start - 40), start)
                            .useTransparentBounds(true)
                            .find();
            boolean last = RESULT.matcher(text).region(end, text.length()).lookingAt();
            runs.add(new MoveRun(
                    List.copyOf(moves),
                    firstPly,
                    start,
                    end,
                    runBold,
                    leads,
                    answer || (leads && endsRow(end, 1)),
                    adjoins,
                    aside,
                    last));
            moves.clear();
        }
    }

    /** A move that goes on a sentence does not lead its row, even if the row before has no room for it. */
    private boolean endsRow(int from, int step) {
        int at = from;
        while (at >= 0 && at < text.length() && (text.charAt(at) == ' ' || text.startsWith("...", at))) {
            at += text.charAt(at) == ' ' ? step : 3 * step;
        }
        if (at < 0 || at >= text.length()) {
            return true;
        }
        return text.charAt(at) == '\n' && (step > 0 || at == 0 || !Character.isLowerCase(text.charAt(at - 1)));
    }
}
