/** The geometry of boards and pieces, and its algebra. */
@NullMarked
package io.github.chessvision.core.internal.geometry;

import org.jspecify.annotations.NullMarked;
