package io.github.chessvision.book.internal.page;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a heading such as "Tal – Botvinnik, Moscow 1960" says.
 *
 * @param white the first name
 * @param black the second
 * @param event the place and year, if they are given
 */
public record Players(String white, String black, Optional<String> event) {
    private static final String WORD = "(?:\\p{Lu}[\\p{L}'.]*+(?:-\\p{L}++)?|v[ao]n|de[nr]?|l[ae]|d[aiu])";
    private static final String NAME = WORD + "(?: " + WORD + "){0,3}";
    private static final String RATING = "(?: \\(\\d{4}\\))?";
    private static final String AGAINST = "(?: ?[–—] ?| - | vs?\\.? )";
    private static final String REST = "($|[,;] .*| [–—(-].*| \\d{4}\\b.*)";

    private static final List<Pattern> FORMS = List.of(
            Pattern.compile("(" + NAME + ", ?" + NAME + ")" + RATING + AGAINST + "(" + NAME + ", ?" + NAME + ")"
                    + RATING + REST),
            Pattern.compile("(" + NAME + ")" + RATING + AGAINST + "(" + NAME + ")" + RATING + REST),
            // A bare hyphen joins the halves of a name too, so a year or a number must vouch for it.
            Pattern.compile("(\\p{Lu}\\p{L}+)-(\\p{Lu}\\p{L}+)(, .*\\d.*)"));

    private static final Pattern EVENT =
            Pattern.compile("\\p{Lu}[\\p{L}\\d .,'/()-]{2,50}\\b(?:1[5-9]|20)\\d\\d\\b[\\d/)-]*");

    /** Returns the players of the first line that names any, with the event from it or a line beside it. */
    public static Optional<Players> in(List<String> lines) {
        for (int i = 0; i < lines.size(); i++) {
            String line = PrintedNumber.withoutLabel(lines.get(i));
            boolean labelled = PrintedNumber.at(lines.get(i), 0)
                    .filter(PrintedNumber::marked)
                    .isPresent();
            String spaced = labelled ? line.replaceFirst("^(\\p{Lu}\\p{L}+)-(\\p{Lu}\\p{L}+)$", "$1 - $2") : line;
            for (Pattern form : line.length() > 100 ? List.<Pattern>of() : FORMS) {
                Matcher names = form.matcher(spaced);
                if (names.matches()) {
                    Optional<String> event = event(names.group(3).replaceFirst("^[^\\p{L}]+", ""));
                    for (int near : new int[] {i + 1, i - 1}) {
                        event = event.isPresent() || near < 0 || near >= lines.size() ? event : event(lines.get(near));
                    }
                    return Optional.of(new Players(names.group(1), names.group(2), event));
                }
            }
        }
        return Optional.empty();
    }

    /** Returns a line that is a place or a source with its year. */
    static Optional<String> event(String line) {
        String bare = line.replaceFirst("\\.$", "");
        return EVENT.matcher(bare).matches()
                ? Optional.of(bare.contains("(") ? bare : bare.replace(")", ""))
                : Optional.empty();
    }
}
