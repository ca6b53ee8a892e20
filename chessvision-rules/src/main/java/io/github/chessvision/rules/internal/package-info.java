/** The moves and attacks of chess. */
@NullMarked
package io.github.chessvision.rules.internal;

import org.jspecify.annotations.NullMarked;
