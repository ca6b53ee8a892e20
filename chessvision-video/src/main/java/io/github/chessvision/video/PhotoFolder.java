package io.github.chessvision.video;

import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.files.FileNames;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.core.track.FrameSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The photos of a folder as frames, a second apart. */
final class PhotoFolder implements FrameSource {
    private final List<Path> files;
    private final ImageDecoder images;
    private final Clip clip;
    private final long first;
    private final long end;
    private long next;
    private @Nullable UnreadableInputException firstFailure;

    PhotoFolder(Path folder, ImageDecoder images, Clip clip) {
        try (Stream<Path> entries = Files.list(folder)) {
            files = entries.filter(file -> !file.getFileName().toString().startsWith("."))
                    .filter(file -> images.isPicture(file) && Files.isRegularFile(file))
                    .sorted(FileNames.NATURAL_ORDER)
                    .toList();
        } catch (IOException e) {
            throw UnreadableInputException.of(folder.toString(), e);
        }
        first = clip.from().toSeconds();
        if (first >= files.size()) {
            String reason = files.isEmpty() ? "the folder holds no photo" : "the range begins after the last photo";
            throw new UnreadableInputException(reason).in(folder.toString());
        }
        this.images = images;
        this.clip = clip;
        end = Math.min(files.size(), clip.to().map(to -> to.toSeconds() + 1).orElse(Long.MAX_VALUE));
        next = first;
    }

    @Override
    public Optional<Frame> next() {
        while (next < end) {
            Path file = files.get((int) next);
            Duration time = Duration.ofSeconds(next);
            next += clip.step().orElse(1);
            try {
                return Optional.of(new Frame(images.decode(ImageFiles.read(file)), time, true));
            } catch (UnreadableInputException e) {
                firstFailure = firstFailure == null ? e.in(file.toString()) : firstFailure;
            }
        }
        if (firstFailure != null) {
            throw firstFailure;
        }
        return Optional.empty();
    }

    @Override
    public double progress() {
        return Math.min(1, (double) (next - first) / (end - first));
    }
}
