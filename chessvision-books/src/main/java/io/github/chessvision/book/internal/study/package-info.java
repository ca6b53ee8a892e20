/** What the pages of a book say together of each diagram. */
@NullMarked
package io.github.chessvision.book.internal.study;

import org.jspecify.annotations.NullMarked;
