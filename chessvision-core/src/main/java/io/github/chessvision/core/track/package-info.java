/** Follows a game through footage: frames, the gate that picks those worth reading, and the game's events. */
@NullMarked
package io.github.chessvision.core.track;

import org.jspecify.annotations.NullMarked;
