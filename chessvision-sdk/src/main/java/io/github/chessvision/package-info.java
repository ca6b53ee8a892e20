/** The entry point of the SDK: {@link io.github.chessvision.ChessVision}. */
@NullMarked
package io.github.chessvision;

import org.jspecify.annotations.NullMarked;
