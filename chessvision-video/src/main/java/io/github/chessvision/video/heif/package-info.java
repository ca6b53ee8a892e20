/** HEIC and AVIF stills, which are video frames in a box. */
@NullMarked
package io.github.chessvision.video.heif;

import org.jspecify.annotations.NullMarked;
