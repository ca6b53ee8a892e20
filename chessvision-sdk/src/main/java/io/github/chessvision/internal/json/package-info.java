/** Results as JSON trees, which the command line adds to. */
@NullMarked
package io.github.chessvision.internal.json;

import org.jspecify.annotations.NullMarked;
