package io.github.chessvision.opencv.internal;

import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.desktop.internal.Imaging;
import io.github.chessvision.opencv.OpenCvDecoder;
import io.github.chessvision.opencv.OpenCvRectifier;

/** Offers OpenCV to the SDK, which works without it too. */
public final class OpenCvImaging implements Imaging {
    /** Called by the service loader. */
    public OpenCvImaging() {}

    @Override
    public ImageDecoder decoder() {
        return new OpenCvDecoder();
    }

    @Override
    public Rectifier rectifier() {
        return new OpenCvRectifier();
    }

    @Override
    public Pixels decodeEmbedded(byte[] jpeg, int wantedSide) {
        return new OpenCvDecoder().decodeEmbedded(jpeg, wantedSide);
    }

    @Override
    public void preload() {
        OpenCvNatives.load();
    }
}
