package io.github.chessvision.lab.data;

import io.github.chessvision.core.detect.PieceBox;
import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.track.FrameSource;
import io.github.chessvision.opencv.OpenCvDecoder;
import io.github.chessvision.video.Clip;
import io.github.chessvision.video.Footage;
import io.github.chessvision.video.heif.HeifDecoder;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The pictures below one folder, named by their paths from it. */
final class PictureFiles {
    private static final Pattern PICTURE = Pattern.compile("(?i)[^.].*\\.(png|jpe?g|webp|gif|bmp|tiff?|hei[cf]|avif)");

    private static final Pattern FRAME = Pattern.compile("(.+)#(\\d{1,9})");

    private final Path folder;

    PictureFiles(Path folder) {
        this.folder = folder;
    }

    static String stem(String name) {
        return name.substring(0, name.lastIndexOf('.'));
    }

    List<String> names() throws IOException {
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(file ->
                            PICTURE.matcher(String.valueOf(file.getFileName())).matches())
                    .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '/'))
                    .sorted()
                    .toList();
        }
    }

    Sample sample(String name, Label label, List<PieceBox> boxes) {
        return new Sample(name, source(name), List.of(label), boxes, "");
    }

    /** A name that ends in {@code #N} is that frame of a video or GIF. */
    Supplier<Pixels> source(String name) {
        Matcher frame = FRAME.matcher(name);
        return frame.matches()
                ? () -> frame(folder.resolve(frame.group(1)), Integer.parseInt(frame.group(2)))
                : () -> decode(name, Integer.MAX_VALUE).pixels();
    }

    private static Pixels frame(Path video, int index) {
        try (FrameSource frames = Footage.video(video, Clip.WHOLE.withStep(1))) {
            return Stream.generate(frames::next)
                    .takeWhile(Optional::isPresent)
                    .skip(index)
                    .findFirst()
                    .orElseThrow(() -> new UnreadableInputException("it has no frame " + index).in(video.toString()))
                    .orElseThrow()
                    .image();
        }
    }

    DecodedImage decode(String name, int wantedSide) {
        Path file = folder.resolve(name);
        try {
            return new HeifDecoder(new OpenCvDecoder()).decode(ImageFiles.read(file), wantedSide);
        } catch (UnreadableInputException e) {
            throw e.in(file.toString());
        }
    }
}
