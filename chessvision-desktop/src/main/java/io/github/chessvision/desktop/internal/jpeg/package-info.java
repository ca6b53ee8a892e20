/** Decodes JPEG at its full size, a half, a quarter or an eighth, to the same pixels as libjpeg-turbo. */
@NullMarked
package io.github.chessvision.desktop.internal.jpeg;

import org.jspecify.annotations.NullMarked;
