package io.github.chessvision.book;

import io.github.chessvision.core.read.Reading;
import java.util.List;
import java.util.Optional;

/**
 * What one page of a book shows by itself. The {@link Study} has what the other pages add.
 *
 * @param number the page, counted from 1
 * @param boards its boards in reading order, with their corners in points of a PDF's page, or else in pixels of their picture
 * @param error why the page or a picture on it could not be read, if it could not; the other pages are read all the same
 */
public record BookPage(int number, List<Reading> boards, Optional<String> error) {
    /** Copies the boards. */
    public BookPage {
        boards = List.copyOf(boards);
    }
}
