package io.github.chessvision.video.heif;

import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.image.ImageFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Adds HEIC, tiled as iPhones save it, and AVIF to another decoder. FFmpeg is loaded at the first such file. */
public final class HeifDecoder implements ImageDecoder {
    private final ImageDecoder others;

    /** Creates a decoder that passes every other format on. */
    public HeifDecoder(ImageDecoder others) {
        this.others = others;
    }

    @Override
    public DecodedImage decode(byte[] file, int wantedSide) {
        String box = new String(file, 0, Math.min(file.length, 12), StandardCharsets.ISO_8859_1);
        if (!box.startsWith("ftyp", 4) || !box.substring(8).matches("hei.|mif1|avi[fs]")) {
            return others.decode(file, wantedSide);
        }
        ImageFiles.checkBytes(file.length);
        try (HeifFile heif = new HeifFile(file)) {
            return heif.decode(wantedSide);
        }
    }

    @Override
    public boolean isPicture(Path file) {
        return others.isPicture(file);
    }
}
