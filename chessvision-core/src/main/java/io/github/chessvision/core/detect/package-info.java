/** Lets models that know nothing of whole boards read one: piece detectors and classifiers of single squares. */
@NullMarked
package io.github.chessvision.core.detect;

import org.jspecify.annotations.NullMarked;
