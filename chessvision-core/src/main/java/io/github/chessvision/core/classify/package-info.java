/** Reading the 64 squares of a located board. */
@NullMarked
package io.github.chessvision.core.classify;

import org.jspecify.annotations.NullMarked;
