/** The interface that runs tensors, for plugging in an engine. */
@NullMarked
package io.github.chessvision.nets;

import org.jspecify.annotations.NullMarked;
