/** The pipeline from a picture to its readings, with its options and results. */
@NullMarked
package io.github.chessvision.core.read;

import org.jspecify.annotations.NullMarked;
