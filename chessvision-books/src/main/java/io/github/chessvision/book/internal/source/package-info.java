/** The formats of books, each of which gives pages of diagrams and text. */
@NullMarked
package io.github.chessvision.book.internal.source;

import org.jspecify.annotations.NullMarked;
