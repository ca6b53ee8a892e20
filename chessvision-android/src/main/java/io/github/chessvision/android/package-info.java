/** ChessVision on Android: bitmaps, image files and camera frames in, the SDK's own readings and events out. */
@NullMarked
package io.github.chessvision.android;

import org.jspecify.annotations.NullMarked;
