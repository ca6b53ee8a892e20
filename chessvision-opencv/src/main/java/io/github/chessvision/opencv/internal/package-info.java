/** OpenCV's native library and its matrices. */
@NullMarked
package io.github.chessvision.opencv.internal;

import org.jspecify.annotations.NullMarked;
