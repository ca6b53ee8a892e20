/** The arithmetic that the recognisers share. */
@NullMarked
package io.github.chessvision.nets.internal;

import org.jspecify.annotations.NullMarked;
