/** Parts of the pipeline that ChessVision's modules share. Not for users: it may change in any release. */
@NullMarked
package io.github.chessvision.core.internal;

import org.jspecify.annotations.NullMarked;
