/** AWT images and native libraries, for the modules above. */
@NullMarked
package io.github.chessvision.desktop.internal;

import org.jspecify.annotations.NullMarked;
