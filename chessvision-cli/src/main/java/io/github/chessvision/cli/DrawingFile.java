package io.github.chessvision.cli;

import io.github.chessvision.core.internal.files.FileNames;
import io.github.chessvision.core.internal.files.OutputFile;
import io.github.chessvision.core.internal.files.Signature;
import io.github.chessvision.draw.Diagram;
import io.github.chessvision.draw.Overlay;
import io.github.chessvision.opencv.BufferedImages;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The file that {@code --overlay} names. Its extension chooses the format. */
record DrawingFile(Path path, List<Path> inputs, boolean force) {
    private static final int DIAGRAM_SIDE = 720;
    private static final int MOST_CHECKED = 999;

    boolean isVideo() {
        return FileNames.extension(path).matches("mp4|mov|mkv");
    }

    OutputFile output() throws IOException {
        return OutputFile.at(path, new Signature("analyse"), inputs, force);
    }

    /** Refuses a picture's name before the work begins. */
    void check() throws IOException {
        if (!FileNames.extension(path).matches("png|jpe?g|svg")) {
            throw new IllegalArgumentException(path + ": an overlay's name ends in .png, .jpg or .svg");
        }
        output();
    }

    /** Refuses the names of numbered pictures before the work begins. */
    void checkNumbered() throws IOException {
        for (int number = 1; number <= MOST_CHECKED; number++) {
            if (number == 1 || Files.exists(numbered(number).path())) {
                numbered(number).check();
            }
        }
    }

    /** Returns out-007.png for out.png. */
    DrawingFile numbered(int number) {
        String name = path.toString().replaceFirst("\\.\\w+$", String.format(Locale.ROOT, "-%03d$0", number));
        return new DrawingFile(Path.of(name), inputs, force);
    }

    /** Writes the overlay; or the diagram alone, where there is no picture or the file is an SVG. */
    void write(Optional<Overlay> overlay, Diagram diagram) throws IOException {
        String format = FileNames.extension(path);
        output().write(
                        format.equals("svg")
                                ? diagram.toSvg().getBytes(StandardCharsets.UTF_8)
                                : BufferedImages.encode(
                                        overlay.map(Overlay::toImage).orElseGet(() -> diagram.toImage(DIAGRAM_SIDE)),
                                        format));
    }
}
