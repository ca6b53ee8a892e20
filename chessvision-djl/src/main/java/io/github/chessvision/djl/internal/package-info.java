/** DJL's settings, and the service that offers its engines to bundles. */
@NullMarked
package io.github.chessvision.djl.internal;

import org.jspecify.annotations.NullMarked;
