package io.github.chessvision.book.internal.page;

import io.github.chessvision.core.read.Reading;

/**
 * A diagram on its page.
 *
 * @param reading what its picture alone shows
 * @param area where it lies among the text
 * @param tiles how its squares look
 */
public record PrintedBoard(Reading reading, Area area, Tiles tiles) implements Block {
    double square() {
        return (area.width() + area.height()) / 16;
    }
}
