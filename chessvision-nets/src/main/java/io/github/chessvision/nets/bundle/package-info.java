/** The bundle format, and a bundle's net as it runs. */
@NullMarked
package io.github.chessvision.nets.bundle;

import org.jspecify.annotations.NullMarked;
