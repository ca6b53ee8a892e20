/** Reads the squares of a physical board. */
@NullMarked
package io.github.chessvision.nets.photo;

import org.jspecify.annotations.NullMarked;
