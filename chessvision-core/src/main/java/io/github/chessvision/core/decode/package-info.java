/** Turns what a classifier saw into the likeliest position, with its doubts. */
@NullMarked
package io.github.chessvision.core.decode;

import org.jspecify.annotations.NullMarked;
