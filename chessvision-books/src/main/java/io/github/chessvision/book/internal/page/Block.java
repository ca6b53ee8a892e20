package io.github.chessvision.book.internal.page;

/** What takes a place in a page's reading order. */
public sealed interface Block permits TextLine, PrintedBoard {
    /** Returns where it lies. */
    Area area();
}
