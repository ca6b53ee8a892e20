/** The rules of chess: legal moves, what is wrong with a position, and PGN. */
@NullMarked
package io.github.chessvision.rules;

import org.jspecify.annotations.NullMarked;
