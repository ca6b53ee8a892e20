/** Describes data sets, completes their labels and splits them. */
@NullMarked
package io.github.chessvision.lab.dataset;

import org.jspecify.annotations.NullMarked;
