/** Pictures and plane geometry, with the seams for decoding and warping. */
@NullMarked
package io.github.chessvision.core.image;

import org.jspecify.annotations.NullMarked;
