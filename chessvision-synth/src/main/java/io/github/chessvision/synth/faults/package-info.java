/** What cameras, scanners and compression do to a picture. */
@NullMarked
package io.github.chessvision.synth.faults;

import org.jspecify.annotations.NullMarked;
