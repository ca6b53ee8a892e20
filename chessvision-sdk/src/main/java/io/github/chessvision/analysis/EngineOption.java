package io.github.chessvision.analysis;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An option as an engine declares it. Engines ignore a wrong value without a word, so it is checked here.
 *
 * @param details what follows the type: the default, and the limits or choices
 */
record EngineOption(String name, String type, String details) {
    private static final Pattern DECLARATION = Pattern.compile("option +name +(.+?) +type +(\\w+)(.*)");

    static Optional<EngineOption> parse(String line) {
        Matcher words = DECLARATION.matcher(line);
        return words.matches()
                ? Optional.of(new EngineOption(words.group(1), words.group(2), words.group(3)))
                : Optional.empty();
    }

    /** Returns the command that sets it, or throws {@link IllegalArgumentException} with the values that it takes. */
    String command(String given) {
        String value = given.strip();
        require(value.chars().noneMatch(Character::isISOControl), "one line of text");
        switch (type) {
            case "button" -> {
                require(value.isEmpty(), "no value");
                return "setoption name " + name;
            }
            case "check" -> {
                value = value.toLowerCase(Locale.ROOT);
                require(value.matches("true|false"), "true or false");
            }
            case "spin" -> {
                long least = limit("min").orElse(Long.MIN_VALUE);
                long most = limit("max").orElse(Long.MAX_VALUE);
                require(
                        value.matches("-?\\d{1,18}") && Long.parseLong(value) >= least && Long.parseLong(value) <= most,
                        "a whole number from " + least + " to " + most);
            }
            case "combo" -> {
                List<String> choices =
                        Stream.of(details.split(" +var +", -1)).skip(1).toList();
                require(choices.stream().anyMatch(value::equalsIgnoreCase), "one of " + String.join(", ", choices));
            }
            default -> {}
        }
        return "setoption name " + name + " value " + value;
    }

    private Optional<Long> limit(String keyword) {
        Matcher number = Pattern.compile(" " + keyword + " +(-?\\d{1,18})\\b").matcher(details);
        return number.find() ? Optional.of(Long.valueOf(number.group(1))) : Optional.empty();
    }

    private void require(boolean holds, String values) {
        if (!holds) {
            throw new IllegalArgumentException("the engine's option " + name + " takes " + values);
        }
    }
}
