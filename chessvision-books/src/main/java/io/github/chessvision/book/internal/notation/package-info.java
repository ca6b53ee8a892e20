/** Moves as books print them, and the main lines that they make. */
@NullMarked
package io.github.chessvision.book.internal.notation;

import org.jspecify.annotations.NullMarked;
