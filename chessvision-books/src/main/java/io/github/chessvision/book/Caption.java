package io.github.chessvision.book;

import java.util.Optional;

/**
 * A book's own labels for a diagram. Each is as it is printed, and empty where the book gives none.
 *
 * @param number the number of the diagram or exercise, such as {@code 12} or {@code 3.4}
 * @param text the caption's words, without the number
 * @param white the first player named by the caption or by the game's heading
 * @param black the second
 * @param event the event or source, with its year
 * @param task what is to be done, such as {@code Mate in 2} or {@code h#3}
 */
public record Caption(
        Optional<String> number,
        Optional<String> text,
        Optional<String> white,
        Optional<String> black,
        Optional<String> event,
        Optional<String> task) {}
