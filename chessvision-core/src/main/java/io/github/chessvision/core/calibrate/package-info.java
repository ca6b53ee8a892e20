/** Learns one physical chess set from a few known positions, with no training engine. */
@NullMarked
package io.github.chessvision.core.calibrate;

import org.jspecify.annotations.NullMarked;
