/** Measures a recogniser on labelled pictures, and reports what it got wrong. */
@NullMarked
package io.github.chessvision.lab.eval;

import org.jspecify.annotations.NullMarked;
