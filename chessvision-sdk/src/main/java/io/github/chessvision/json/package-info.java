/** Results as JSON, with the field names of the command line. */
@NullMarked
package io.github.chessvision.json;

import org.jspecify.annotations.NullMarked;
