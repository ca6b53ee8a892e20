/** Decodes JPEG at its full size or a half, to the same pixels as libjpeg-turbo, and at a quarter or an eighth. */
@NullMarked
package io.github.chessvision.desktop.internal.jpeg;

import org.jspecify.annotations.NullMarked;
