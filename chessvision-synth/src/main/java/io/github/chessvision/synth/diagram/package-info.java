/** Draws 2D diagrams, and the pages and screens around them, with known truth. */
@NullMarked
package io.github.chessvision.synth.diagram;

import org.jspecify.annotations.NullMarked;
