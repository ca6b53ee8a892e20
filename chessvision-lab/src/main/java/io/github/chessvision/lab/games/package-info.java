/** Whole games: master games to draw from, simulated and rendered footage, and the tracker's measures. */
@NullMarked
package io.github.chessvision.lab.games;

import org.jspecify.annotations.NullMarked;
