/** Runs nets on ONNX Runtime, for the desktop or for Android. */
@NullMarked
package io.github.chessvision.nets.onnx;

import org.jspecify.annotations.NullMarked;
