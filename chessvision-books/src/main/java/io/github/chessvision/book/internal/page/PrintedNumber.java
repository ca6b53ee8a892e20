package io.github.chessvision.book.internal.page;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A number that may be a diagram's, as a caption or a solution prints it.
 *
 * @param number the digits, such as 12, 3.4 or 7a
 * @param marked whether a word or ornament says so, as in "Diagram 12" or "(12)"
 * @param end where it ends in its text
 */
public record PrintedNumber(String number, boolean marked, int end) {
    private static final String WORDS = "diagram(?:m[ae]?|a)?|diag|dia|position|posici[óo]n|posizione|posição|pozycja"
            + "|stellung|stelling|exercise|exercice|ejercicio|esercizio|exerc[íi]cio|übung|aufgabe|opgave|oefening"
            + "|zadanie|problema?|problème|puzzle|study|studie|étude|test|example|beispiel|exemple|fig(?:ure|ura)?"
            + "|solution|lösung|soluci[óo]n|soluzione|oplossing|answer|диаграмма|задача|задание|позиция|пример|этюд"
            + "|решение|n[or°º]|n(?=\\.)|№";

    private static final Pattern LABEL =
            Pattern.compile("(?iu)(?:[□■△▲▽▼○] ?)?((?:(?:" + WORDS + ")\\.? ?){1,2})?([(\\[#▶►▸◮◆•] ?)?"
                    + "0*([1-9]\\d{0,3}(?:[.-](?!0\\b)\\d{1,3}(?!\\d|\\.\\S))?(?:[a-d](?![\\p{L}\\d]))?)(?![\\d\\p{L}]|[-–/]\\d)"
                    + "( ?[)\\]◀◄◂◭:])?(?:\\.(?! ?\\.))?");

    /** Reads the number that begins at a place in a text. */
    public static Optional<PrintedNumber> at(CharSequence text, int start) {
        Matcher label = LABEL.matcher(text).region(start, text.length());
        if (!label.lookingAt()) {
            return Optional.empty();
        }
        // "#2" is a problem's task.
        if (label.group(1) == null
                && "#".equals(label.group(2))
                && label.group(3).length() == 1) {
            return Optional.empty();
        }
        if ("(".equals(label.group(2)) && label.group(4) == null) {
            return Optional.empty();
        }
        boolean marked = label.group(1) != null || label.group(2) != null || label.group(4) != null;
        return Optional.of(new PrintedNumber(label.group(3), marked, label.end()));
    }

    /** Returns a text without the number that begins it. */
    static String withoutLabel(String text) {
        return at(text, 0)
                .map(label -> text.substring(label.end()).replaceFirst("^[\\s:–—-]+", ""))
                .orElse(text);
    }
}
