package io.github.chessvision.lab.data;

import io.github.chessvision.core.detect.PieceBox;
import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.opencv.OpenCvDecoder;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The pictures below one folder, named by their paths from it. */
final class PictureFiles {
    private static final Pattern PICTURE = Pattern.compile("(?i)[^.].*\\.(png|jpe?g|webp|gif|bmp|tiff?)");

    private final Path folder;

    PictureFiles(Path folder) {
        this.folder = folder;
    }

    static String stem(String name) {
        return name.substring(0, name.lastIndexOf('.'));
    }

    List<String> names() throws IOException {
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(file -> PICTURE.matcher(String.valueOf(file.getFileName())).matches())
                    .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '/'))
                    .sorted()
                    .toList();
        }
    }

    Sample sample(String name, Label label, List<PieceBox> boxes) {
        return new Sample(name, source(name), List.of(label), boxes, "");
    }

    Supplier<Pixels> source(String name) {
        return () -> decode(name, Integer.MAX_VALUE).pixels();
    }

    DecodedImage decode(String name, int wantedSide) {
        Path file = folder.resolve(name);
        try {
            return new OpenCvDecoder().decode(ImageFiles.read(file), wantedSide);
        } catch (UnreadableInputException e) {
            throw e.in(file.toString());
        }
    }
}
