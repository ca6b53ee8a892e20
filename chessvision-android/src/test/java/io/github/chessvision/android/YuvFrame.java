package io.github.chessvision.android;

import android.graphics.ImageFormat;
import android.media.Image;
import io.github.chessvision.core.image.Pixels;
import java.nio.ByteBuffer;

/** A picture as a camera gives it, with padded rows and planar or interleaved colour. */
final class YuvFrame extends Image {
    private static final double[][] FROM_RGB = {
        {0.299, 0.587, 0.114}, {-0.168736, -0.331264, 0.5}, {0.5, -0.418688, -0.081312}
    };

    private final Pixels picture;
    private final Plane[] planes;

    YuvFrame(Pixels picture, int padding, int chromaStride) {
        this.picture = picture;
        mIsImageValid = true;
        planes = new Plane[] {
            plane(0, 1, padding, 1), plane(1, 2, padding, chromaStride), plane(2, 2, padding, chromaStride)
        };
    }

    static byte[] nv21(Pixels picture) {
        ByteBuffer bytes = ByteBuffer.allocate(picture.width() * picture.height() * 3 / 2);
        Plane[] planes = new YuvFrame(picture, 0, 1).planes;
        bytes.put(planes[0].getBuffer());
        while (bytes.hasRemaining()) {
            bytes.put(planes[2].getBuffer().get()).put(planes[1].getBuffer().get());
        }
        return bytes.array();
    }

    private Plane plane(int channel, int step, int padding, int pixelStride) {
        int columns = picture.width() / step;
        int rows = picture.height() / step;
        int rowStride = columns * pixelStride + padding;
        // As on a device, the buffer ends with the last sample.
        ByteBuffer bytes = ByteBuffer.allocateDirect((rows - 1) * rowStride + (columns - 1) * pixelStride + 1);
        double[] weights = FROM_RGB[channel];
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                int rgb = picture.rgbAt(x * step, y * step);
                double level = weights[0] * (rgb >> 16) + weights[1] * (rgb >> 8 & 255) + weights[2] * (rgb & 255);
                bytes.put(y * rowStride + x * pixelStride, (byte)
                        Math.min(255, Math.round(level + (channel == 0 ? 0 : 128))));
            }
        }
        return new Plane() {
            @Override
            public int getRowStride() {
                return rowStride;
            }

            @Override
            public int getPixelStride() {
                return pixelStride;
            }

            @Override
            public ByteBuffer getBuffer() {
                return bytes;
            }
        };
    }

    @Override
    public int getFormat() {
        return ImageFormat.YUV_420_888;
    }

    @Override
    public int getWidth() {
        return picture.width();
    }

    @Override
    public int getHeight() {
        return picture.height();
    }

    @Override
    public long getTimestamp() {
        return 0;
    }

    @Override
    public Plane[] getPlanes() {
        return planes;
    }

    @Override
    public void close() {}

    @Override
    public int getTransform() {
        return 0;
    }

    @Override
    public int getScalingMode() {
        return 0;
    }
}
