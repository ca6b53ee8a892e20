package io.github.chessvision.book;

import io.github.chessvision.core.read.Reading;
import java.util.List;
import java.util.Optional;

/**
 * What one page of a book held.
 *
 * @param number the page, counted from 1
 * @param boards its boards in reading order, with their corners in points from the page's top left
 * @param error why the page could not be read, if it could not; the other pages are read all the same
 */
public record BookPage(int number, List<Reading> boards, Optional<String> error) {
    /** Copies the boards. */
    public BookPage {
        boards = List.copyOf(boards);
    }
}
