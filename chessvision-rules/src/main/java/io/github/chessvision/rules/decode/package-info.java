/** Chooses a board's orientation and likeliest position, with chess knowledge as a soft prior. */
@NullMarked
package io.github.chessvision.rules.decode;

import org.jspecify.annotations.NullMarked;
