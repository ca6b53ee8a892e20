package io.github.chessvision.cli;

import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.draw.Diagram;
import io.github.chessvision.draw.Overlay;
import io.github.chessvision.opencv.BufferedImages;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The file that {@code --overlay} names. Its extension chooses the format. */
record DrawingFile(Path path) {
    private static final int DIAGRAM_SIDE = 720;

    DrawingFile {
        if (!path.toString().matches("(?is).*\\.(png|jpe?g|svg)")) {
            throw new IllegalArgumentException(path + ": an overlay's name ends in .png, .jpg or .svg");
        }
        if (!Files.isDirectory(path.resolveSibling(""))) {
            throw new IllegalArgumentException(path + ": no such folder");
        }
    }

    /** Returns out-007.png for out.png. */
    DrawingFile numbered(int number) {
        return new DrawingFile(
                Path.of(path.toString().replaceFirst("\\.\\w+$", String.format(Locale.ROOT, "-%03d$0", number))));
    }

    /** Writes the overlay; or the diagram alone, where there is no picture or the file is an SVG. */
    void write(Optional<Overlay> overlay, Diagram diagram) {
        String format = path.toString().replaceFirst("(?s).*\\.", "").toLowerCase(Locale.ROOT);
        try {
            Files.write(
                    path,
                    format.equals("svg")
                            ? diagram.toSvg().getBytes(StandardCharsets.UTF_8)
                            : BufferedImages.encode(
                                    overlay.map(Overlay::toImage).orElseGet(() -> diagram.toImage(DIAGRAM_SIDE)),
                                    format));
        } catch (IOException e) {
            throw UnreadableInputException.of("cannot write " + path, e);
        }
    }
}
