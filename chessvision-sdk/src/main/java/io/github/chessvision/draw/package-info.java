/** Pictures of positions: diagrams as SVG or pixels, and readings laid over the picture they came from. */
@NullMarked
package io.github.chessvision.draw;

import org.jspecify.annotations.NullMarked;
