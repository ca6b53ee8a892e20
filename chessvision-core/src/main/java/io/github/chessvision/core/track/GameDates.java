package io.github.chessvision.core.track;

import io.github.chessvision.core.chess.Game;
import java.time.Duration;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The days on which some footage was taken, for the {@code Date} tags of its games. */
final class GameDates {
    private static final DateTimeFormatter PGN_DATE = DateTimeFormatter.ofPattern("uuuu.MM.dd", Locale.ROOT);

    /** Each day, under the time of its first frame. */
    private final NavigableMap<Duration, LocalDate> days = new TreeMap<>();

    void note(Frame frame) {
        frame.date().filter(day -> !days.containsValue(day)).ifPresent(day -> days.put(frame.time(), day));
    }

    /** Gives a game the date of its first move, if that is known, so that midnight does not change it. */
    Game dated(Game game) {
        Map.Entry<Duration, LocalDate> day =
                game.times().isEmpty() ? null : days.floorEntry(game.times().get(0));
        return day == null ? game : game.withTags(Map.of("Date", PGN_DATE.format(day.getValue())));
    }
}
