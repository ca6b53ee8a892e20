/** The shapes that diagrams are drawn from. */
@NullMarked
package io.github.chessvision.internal.draw;

import org.jspecify.annotations.NullMarked;
