/** Short programs, one for each job. */
@NullMarked
package io.github.chessvision.examples;

import org.jspecify.annotations.NullMarked;
