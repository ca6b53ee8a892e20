/** Decides whether a grid is a chess board, where it lies, and of which kind it is. */
@NullMarked
package io.github.chessvision.core.internal.board;

import org.jspecify.annotations.NullMarked;
