package io.github.chessvision.lab.data;

import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.opencv.OpenCvDecoder;
import java.nio.file.Path;
import java.util.function.Supplier;

/** Decodes the pictures of one folder. */
final class PictureFiles {
    private final Path folder;

    PictureFiles(Path folder) {
        this.folder = folder;
    }

    Supplier<Pixels> source(String name) {
        return () -> decode(folder.resolve(name));
    }

    private static Pixels decode(Path file) {
        try {
            return new OpenCvDecoder().decode(ImageFiles.read(file)).pixels();
        } catch (UnreadableInputException e) {
            throw e.in(file.toString());
        }
    }
}
