/** Finds boards: a net marks their lattices, and a fit turns the marks into corners. */
@NullMarked
package io.github.chessvision.nets.locate;

import org.jspecify.annotations.NullMarked;
