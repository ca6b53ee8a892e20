/** Finding boards in a picture. */
@NullMarked
package io.github.chessvision.core.locate;

import org.jspecify.annotations.NullMarked;
