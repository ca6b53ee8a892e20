/** Fits users' nets of tiles, boards and boxes to the classifier's interface. */
@NullMarked
package io.github.chessvision.nets.adapt;

import org.jspecify.annotations.NullMarked;
