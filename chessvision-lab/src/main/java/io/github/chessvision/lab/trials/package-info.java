/** Trials of whole jobs on generated input: telling mate from a thumbnail, and reading a scanned book. */
@NullMarked
package io.github.chessvision.lab.trials;

import org.jspecify.annotations.NullMarked;
