/** What the names and headers of files say. */
@NullMarked
package io.github.chessvision.core.internal.files;

import org.jspecify.annotations.NullMarked;
