/** Nets described once, then run on PyTorch for training or written as ONNX for shipping. */
@NullMarked
package io.github.chessvision.lab.net;

import org.jspecify.annotations.NullMarked;
