package io.github.chessvision.core.track;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.internal.Immutable;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Who plays at which board of a round, and which numbers the boards in view get. */
final class Pairings {
    private static final Pattern BOARD = Pattern.compile("0*([1-9]\\d{0,5})");

    /** Pairing programs write round 3, board 2 so. */
    private static final Pattern ROUND_AND_BOARD = Pattern.compile("\\d+\\.0*([1-9]\\d{0,5})");

    /** What pairing programs write for a value that they do not have yet. */
    private static final Pattern UNKNOWN = Pattern.compile("[?.\\s]*");

    /** These describe moves, which come from the footage. */
    private static final Set<String> OF_THE_MOVES =
            Set.of("FEN", "SetUp", "PlyCount", "ECO", "Opening", "Variation", "SubVariation", "Termination");

    private final SortedMap<Integer, Map<String, String>> tags = new TreeMap<>();
    private final List<Integer> given;

    /** Throws {@link IllegalArgumentException} if a board has two pairings, or the given numbers are no board's. */
    Pairings(List<Game> games, List<Integer> given) {
        if (given.stream().anyMatch(number -> number < 1) || new HashSet<>(given).size() < given.size()) {
            throw new IllegalArgumentException("boards have different numbers from 1 up, not " + given);
        }
        this.given = List.copyOf(given);
        List<Integer> numbers = stated(games, "Board", BOARD)
                .or(() -> stated(games, "Round", ROUND_AND_BOARD))
                .orElse(counting(games.size()));
        for (int i = 0; i < games.size(); i++) {
            Map<String, String> known = new LinkedHashMap<>(games.get(i).tags());
            known.entrySet().removeIf(tag -> !isKept(tag.getKey(), tag.getValue()));
            if (tags.put(numbers.get(i), known) != null) {
                throw new IllegalArgumentException(
                        "the pairings have two games on board " + numbers.get(i) + "; give those of one round");
            }
        }
    }

    /** A name or a result that PGN does not have, such as a forfeit's {@code +--}, could not be written. */
    private static boolean isKept(String name, String value) {
        return name.equals("Result")
                ? value.matches("1-0|0-1|1/2-1/2")
                : name.matches("[A-Za-z]\\w*")
                        && !OF_THE_MOVES.contains(name)
                        && !UNKNOWN.matcher(value).matches();
    }

    /** Returns each game's number, if all have it in this tag. */
    private static Optional<List<Integer>> stated(List<Game> games, String tag, Pattern number) {
        List<Integer> numbers = games.stream()
                .map(game -> number.matcher(game.tags().getOrDefault(tag, "").trim()))
                .filter(Matcher::matches)
                .map(match -> Integer.valueOf(match.group(1)))
                .collect(Immutable.list());
        return numbers.size() == games.size() ? Optional.of(numbers) : Optional.empty();
    }

    private static List<Integer> counting(int count) {
        return IntStream.rangeClosed(1, count).boxed().collect(Immutable.list());
    }

    /** Returns how many boards should be in view; 0 if nothing says. */
    int expected() {
        return given.isEmpty() ? tags.size() : given.size();
    }

    /** Returns the numbers of so many boards in reading order: those given, or the pairings' if they are as many. */
    List<Integer> numbers(int boards) {
        List<Integer> first = given.isEmpty() && boards == tags.size() ? List.copyOf(tags.keySet()) : given;
        int last = first.stream().max(Integer::compare).orElse(0);
        return Stream.concat(first.stream(), counting(boards).stream().map(more -> last + more))
                .limit(boards)
                .collect(Immutable.list());
    }

    /** Returns the number of a board that turns up when others have theirs. */
    int next(Collection<Integer> taken) {
        return given.stream()
                .filter(number -> !taken.contains(number))
                .findFirst()
                .orElse(taken.stream().max(Integer::compare).orElse(0) + 1);
    }

    /** Returns the tags of a board's games. */
    Map<String, String> tags(int board) {
        Map<String, String> all = new LinkedHashMap<>(tags.getOrDefault(board, Map.of()));
        all.putIfAbsent("Board", String.valueOf(board));
        return all;
    }
}
