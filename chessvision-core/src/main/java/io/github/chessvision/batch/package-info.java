/** Work on many inputs at once. */
@NullMarked
package io.github.chessvision.batch;

import org.jspecify.annotations.NullMarked;
