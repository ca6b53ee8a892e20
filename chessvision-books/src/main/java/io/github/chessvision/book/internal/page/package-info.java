/** The layout of one page: its lines, columns and captions. */
@NullMarked
package io.github.chessvision.book.internal.page;

import org.jspecify.annotations.NullMarked;
