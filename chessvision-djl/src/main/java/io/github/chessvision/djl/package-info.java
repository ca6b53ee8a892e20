/** The neural locator and classifiers, on any DJL engine, and the bundles that hold their weights. */
@NullMarked
package io.github.chessvision.djl;

import org.jspecify.annotations.NullMarked;
