/** Analysis of a position: by a UCI engine on this machine, or by a link to a site. */
@NullMarked
package io.github.chessvision.analysis;

import org.jspecify.annotations.NullMarked;
