/** Chess as data: squares, pieces, positions and what the rules say about them. */
@NullMarked
package io.github.chessvision.core.chess;

import org.jspecify.annotations.NullMarked;
