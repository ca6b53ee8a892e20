package io.github.chessvision.desktop.internal;

import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;

/** Decoding and warping: the service of chessvision-opencv if that is there, and otherwise the JDK's own. */
public interface Imaging {
    /** Returns the fastest that there is. It loads no native library until it is used. */
    static Imaging best() {
        return JdkImaging.BEST;
    }

    /** Returns the decoder of image files. */
    ImageDecoder decoder();

    /** Returns the warp. */
    Rectifier rectifier();

    /** Decodes a JPEG or JPEG 2000 that a document holds and places by itself, so that it is never turned. */
    Pixels decodeEmbedded(byte[] jpeg, int wantedSide);

    /** Loads now what would be loaded at the first use. */
    default void preload() {}
}
