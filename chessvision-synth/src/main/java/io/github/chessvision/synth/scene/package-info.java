/** Renders physical chess sets in 3D. Lengths are in squares: x runs from the a-file, z from the eighth rank, y up. */
@NullMarked
package io.github.chessvision.synth.scene;

import org.jspecify.annotations.NullMarked;
