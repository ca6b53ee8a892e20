/** Where pieces stand in real games, and the file that stores it. */
@NullMarked
package io.github.chessvision.rules.internal.prior;

import org.jspecify.annotations.NullMarked;
