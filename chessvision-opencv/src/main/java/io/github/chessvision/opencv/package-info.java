/** Decoding and warping, on OpenCV. */
@NullMarked
package io.github.chessvision.opencv;

import org.jspecify.annotations.NullMarked;
