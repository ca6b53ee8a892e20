/** Reads the squares of a diagram. */
@NullMarked
package io.github.chessvision.nets.diagram;

import org.jspecify.annotations.NullMarked;
