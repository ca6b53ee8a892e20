/** Films of games on a rendered stage. */
@NullMarked
package io.github.chessvision.synth.film;

import org.jspecify.annotations.NullMarked;
