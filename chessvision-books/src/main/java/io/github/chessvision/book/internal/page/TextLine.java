package io.github.chessvision.book.internal.page;

import java.util.BitSet;

/**
 * Words that stand close together on one baseline. A row of a table is several of these.
 *
 * @param text the words
 * @param bold which characters are bold
 * @param area where they lie
 * @param size the size of their type
 * @param order their place in the file, which most programs write in reading order
 */
public record TextLine(String text, BitSet bold, Area area, double size, int order) implements Block {}
