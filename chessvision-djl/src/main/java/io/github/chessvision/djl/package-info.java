/** Runs nets on any engine of the Deep Java Library. */
@NullMarked
package io.github.chessvision.djl;

import org.jspecify.annotations.NullMarked;
