package io.github.chessvision.nets.adapt;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.nets.Tensor;
import io.github.chessvision.nets.bundle.ModelBundle;
import java.nio.ByteBuffer;
import java.util.List;

/** How a bundle's net wants its pictures: their size, layout, colours and normalisation. */
final class InputFormat {
    final int size;
    private final String layout;
    private final String colour;
    private final int channels;

    /** What each of the 256 levels becomes, by channel. */
    private final float[][] levels;

    InputFormat(ModelBundle bundle) {
        size = (int) bundle.number("size", 0, 8, 2048);
        layout = bundle.word("layout", "nchw", "nhwc", "bytes");
        colour = layout.equals("bytes") ? bundle.word("colour", "rgb") : bundle.word("colour", "rgb", "bgr", "grey");
        channels = colour.equals("grey") ? 1 : 3;
        levels = new float[channels][256];
        for (int channel = 0; channel < channels; channel++) {
            double mean = forChannel(bundle, "mean", 0, channel);
            double deviation = forChannel(bundle, "std", 1, channel);
            if (deviation <= 0) {
                throw bundle.refusal("'std' must be above 0");
            }
            for (int level = 0; level < 256; level++) {
                levels[channel][level] = (float) ((level / 255.0 - mean) / deviation);
            }
        }
    }

    private double forChannel(ModelBundle bundle, String key, double absent, int channel) {
        if (!bundle.has(key)) {
            return absent;
        }
        List<String> items = bundle.items(key);
        if (items.size() != 1 && items.size() != channels) {
            throw bundle.refusal(
                    "'" + key + "' has " + items.size() + " numbers; expected one, or one for each channel");
        }
        return bundle.parsed(key, items.get(channel % items.size()));
    }

    Tensor tensor(List<Pixels> pictures) {
        if (layout.equals("bytes")) {
            return Tensor.ofPictures(pictures);
        }
        int area = size * size;
        float[] floats = new float[pictures.size() * channels * area];
        int pixelStep = layout.equals("nchw") ? 1 : channels;
        int channelStep = layout.equals("nchw") ? area : 1;
        for (int n = 0; n < pictures.size(); n++) {
            ByteBuffer rgb = pictures.get(n).rgb();
            for (int channel = 0; channel < channels; channel++) {
                int source = colour.equals("bgr") ? 2 - channel : channel;
                for (int i = 0; i < area; i++) {
                    int level = channels == 1 ? grey(rgb, 3 * i) : rgb.get(3 * i + source) & 255;
                    floats[n * channels * area + channel * channelStep + i * pixelStep] = levels[channel][level];
                }
            }
        }
        return layout.equals("nchw")
                ? Tensor.ofFloats(floats, pictures.size(), channels, size, size)
                : Tensor.ofFloats(floats, pictures.size(), size, size, channels);
    }

    private static int grey(ByteBuffer rgb, int at) {
        return (299 * (rgb.get(at) & 255) + 587 * (rgb.get(at + 1) & 255) + 114 * (rgb.get(at + 2) & 255) + 500) / 1000;
    }
}
