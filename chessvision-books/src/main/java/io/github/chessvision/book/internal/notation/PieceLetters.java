package io.github.chessvision.book.internal.notation;

import static io.github.chessvision.core.chess.PieceType.BISHOP;
import static io.github.chessvision.core.chess.PieceType.KING;
import static io.github.chessvision.core.chess.PieceType.KNIGHT;
import static io.github.chessvision.core.chess.PieceType.PAWN;
import static io.github.chessvision.core.chess.PieceType.QUEEN;
import static io.github.chessvision.core.chess.PieceType.ROOK;

import io.github.chessvision.core.chess.PieceType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What the letters and symbols of one book's moves may stand for. */
public final class PieceLetters {
    private static final List<PieceType> TYPES = List.of(KING, QUEEN, ROOK, BISHOP, KNIGHT, PAWN);

    /** English, German, French, Spanish and Italian, Portuguese, Dutch, Polish and Russian. */
    private static final List<List<String>> LANGUAGES = Stream.of(
                    "K Q R B N P",
                    "K D T L S",
                    "R D T F C",
                    "R D T A C",
                    "R D T B C",
                    "K D T L P",
                    "K H W G S",
                    "Kp Ф Л C K")
            .map(letters -> List.of(letters.split(" ", -1)))
            .toList();

    /** The figurines of most chess fonts, as a text layer gives them. */
    private static final String FONT_SYMBOLS = "¢£¦¥¤";

    /** A symbol's meaning is learnt from so many moves, if four in five agree. */
    private static final int FEWEST_VOTES = 3;

    /** A chess font has six symbols, and a book may have a few misprints. */
    private static final int MOST_SYMBOLS = 9;

    private final Map<String, Set<PieceType>> meanings;
    private final boolean capturesMarked;
    private final boolean garbled;
    private final Map<String, int[]> votes = new HashMap<>();

    private PieceLetters(Map<String, Set<PieceType>> meanings, boolean capturesMarked, boolean garbled) {
        this.garbled = garbled;
        this.meanings = meanings;
        this.capturesMarked = capturesMarked;
    }

    /** Takes a book's letters for those of the languages that explain most of its moves. */
    public static PieceLetters of(List<MoveRun> runs) {
        Map<String, Integer> counts = new HashMap<>();
        List<PrintedMove> moves = runs.stream()
                .filter(MoveRun::numbered)
                .flatMap(run -> run.moves().stream())
                .toList();
        moves.forEach(move -> counts.merge(move.piece(), 1, Integer::sum));
        int[] explained = LANGUAGES.stream()
                .mapToInt(letters -> letters.stream()
                        .mapToInt(letter -> counts.getOrDefault(letter, 0))
                        .sum())
                .toArray();
        Map<String, Set<PieceType>> meanings = new HashMap<>();
        Map<String, Integer> best = new HashMap<>();
        for (int language = 0; language < explained.length; language++) {
            List<String> letters = LANGUAGES.get(language);
            for (int type = 0; type < letters.size(); type++) {
                String letter = letters.get(type);
                if (explained[language] > best.getOrDefault(letter, -1)) {
                    best.put(letter, explained[language]);
                    meanings.put(letter, EnumSet.of(TYPES.get(type)));
                } else if (explained[language] == best.getOrDefault(letter, -1)) {
                    meanings.computeIfAbsent(letter, key -> EnumSet.noneOf(PieceType.class))
                            .add(TYPES.get(type));
                }
            }
        }
        // OCR makes another sign of a figurine nearly every time, and then even a known letter means nothing.
        int most = Arrays.stream(explained).max().orElseThrow();
        boolean garbled = counts.keySet().stream()
                        .filter(symbol -> symbol.matches("[^♔-♟]+") && best.getOrDefault(symbol, 0) < most)
                        .count()
                > MOST_SYMBOLS;
        if (garbled) {
            meanings.clear();
        }
        for (int figurine = 0; figurine < 12; figurine++) {
            meanings.put(String.valueOf((char) ('♔' + figurine)), Set.of(TYPES.get(figurine % 6)));
        }
        // Figurines that are drawn, and not in the text, leave every move looking like a pawn's.
        boolean figurinesLost = moves.size() >= 20 && counts.getOrDefault("", 0) > 0.95 * moves.size();
        meanings.put("", figurinesLost ? EnumSet.allOf(PieceType.class) : Set.of(PAWN));
        return new PieceLetters(meanings, moves.stream().anyMatch(PrintedMove::captures), garbled);
    }

    /** A symbol that no language knows may be any piece. */
    Set<PieceType> meanings(String symbol) {
        return meanings.getOrDefault(symbol, EnumSet.range(KNIGHT, KING));
    }

    /** Whether a meaning is the one that a chess font's symbol usually has. */
    static boolean isUsual(String symbol, PieceType type) {
        return symbol.length() == 1 && FONT_SYMBOLS.indexOf(symbol) == TYPES.indexOf(type);
    }

    boolean garbled() {
        return garbled;
    }

    boolean capturesMarked() {
        return capturesMarked;
    }

    /** Notes what a symbol stood for in a line that was legal. */
    void vote(String symbol, PieceType type) {
        if (!symbol.isEmpty() && meanings(symbol).size() > 1) {
            votes.computeIfAbsent(symbol, key -> new int[TYPES.size()])[TYPES.indexOf(type)]++;
        }
    }

    /** Fixes the meaning of each symbol on which the legal lines agree, and returns whether there was one. */
    public boolean learn() {
        List<String> learnt = new ArrayList<>();
        votes.forEach((symbol, counts) -> {
            int total = Arrays.stream(counts).sum();
            for (int type = 0; type < counts.length; type++) {
                if (counts[type] >= Math.max(FEWEST_VOTES, 0.8 * total)) {
                    meanings.put(symbol, Set.of(TYPES.get(type)));
                    learnt.add(symbol);
                }
            }
        });
        votes.clear();
        return !learnt.isEmpty();
    }
}
