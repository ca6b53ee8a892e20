/** The diagrams of whole books, from PDF. */
@NullMarked
package io.github.chessvision.book;

import org.jspecify.annotations.NullMarked;
