package io.github.chessvision.desktop.internal;

import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.internal.JavaRectifier;
import java.util.ServiceLoader;

/** Decodes and warps in plain Java. */
final class JdkImaging implements Imaging {
    static final Imaging BEST = ServiceLoader.load(Imaging.class, Imaging.class.getClassLoader())
            .findFirst()
            .orElseGet(JdkImaging::new);

    @Override
    public ImageDecoder decoder() {
        return new JavaDecoder();
    }

    @Override
    public Rectifier rectifier() {
        return new JavaRectifier();
    }

    @Override
    public Pixels decodeEmbedded(byte[] jpeg, int wantedSide) {
        return new JavaDecoder().decodeEmbedded(jpeg, wantedSide);
    }
}
