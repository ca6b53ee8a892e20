/** Labelled pictures, and the data sets and game collections on disk that they come from. */
@NullMarked
package io.github.chessvision.lab.data;

import org.jspecify.annotations.NullMarked;
