package io.github.chessvision.cli.web;

import io.github.chessvision.internal.json.JsonTrees;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The parameters of a call. Each getter throws {@link IllegalArgumentException} with the cause if a value is wrong. */
record Query(Map<String, String> values) {
    /** Reads a query string, which may be empty. */
    static Query parse(String raw) {
        Map<String, String> values = new HashMap<>();
        for (String pair : raw.split("&", -1)) {
            String[] parts = pair.split("=", 2);
            if (!pair.isEmpty()) {
                values.put(parts[0], URLDecoder.decode(parts[parts.length - 1], StandardCharsets.UTF_8));
            }
        }
        return new Query(values);
    }

    /** Returns this query, unless it has a parameter that is not among some names, which spaces part. */
    Query only(String names) {
        List<String> known = List.of(names.split(" ", -1));
        for (String name : values.keySet()) {
            if (!known.contains(name)) {
                throw new IllegalArgumentException("there is no parameter '" + name + "'; this call takes "
                        + (names.isEmpty() ? "none" : String.join(", ", known)));
            }
        }
        return this;
    }

    Optional<String> optional(String name) {
        return Optional.ofNullable(values.get(name));
    }

    /** Returns the empty text for a parameter that is missing. */
    String text(String name) {
        return values.getOrDefault(name, "");
    }

    boolean flag(String name) {
        return Boolean.parseBoolean(values.get(name));
    }

    int number(String name) {
        if (!text(name).matches("[0-9]{1,9}")) {
            throw new IllegalArgumentException(name + " is a whole number");
        }
        return Integer.parseInt(text(name));
    }

    Optional<Integer> optionalNumber(String name) {
        return optional(name).map(given -> number(name));
    }

    Duration time() {
        if (!text("ms").matches("[0-9]{1,12}")) {
            throw new IllegalArgumentException("ms is the frame's time in whole milliseconds");
        }
        return Duration.ofMillis(Long.parseLong(text("ms")));
    }

    <E extends Enum<E>> Optional<E> choice(String name, Class<E> type) {
        return optional(name).map(word -> named(word, type));
    }

    /** Returns the constant that the JSON writes as a word. */
    static <E extends Enum<E>> E named(String word, Class<E> type) {
        List<String> words = EnumSet.allOf(type).stream().map(JsonTrees::word).toList();
        if (!words.contains(word)) {
            throw new IllegalArgumentException("'" + word + "' is not one of " + String.join(", ", words));
        }
        return type.getEnumConstants()[words.indexOf(word)];
    }
}
