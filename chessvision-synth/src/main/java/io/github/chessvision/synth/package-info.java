/** Pictures of chess with known truth, and the art and games that they are made from. */
@NullMarked
package io.github.chessvision.synth;

import org.jspecify.annotations.NullMarked;
