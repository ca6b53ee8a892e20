/** What cameras, scanners and compression do to a picture. */
@NullMarked
package io.github.chessvision.lab.faults;

import org.jspecify.annotations.NullMarked;
