/** Books with known diagrams. */
@NullMarked
package io.github.chessvision.synth.book;

import org.jspecify.annotations.NullMarked;
