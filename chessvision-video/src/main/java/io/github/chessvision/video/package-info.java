/** Frames from video files, folders of photos, cameras and the application itself. */
@NullMarked
package io.github.chessvision.video;

import org.jspecify.annotations.NullMarked;
