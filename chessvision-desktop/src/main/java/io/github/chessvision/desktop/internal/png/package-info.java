/** Decodes PNG, quickest where a picture repeats itself as screenshots do. */
@NullMarked
package io.github.chessvision.desktop.internal.png;

import org.jspecify.annotations.NullMarked;
