/** The {@code chessvision} commands. Results go to standard output; progress and errors to standard error. */
@NullMarked
package io.github.chessvision.cli;

import org.jspecify.annotations.NullMarked;
