package io.github.chessvision.cli;

import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.core.track.FrameSource;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.video.Cameras;
import io.github.chessvision.video.Clip;
import io.github.chessvision.video.Footage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that follows a game. */
final class FootageFlags {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,5}) ?[xX\u00D7] ?(\\d{1,5})");

    @Option(names = "--camera", paramLabel = "N", description = "Follows a camera, until Ctrl-C.")
    @Nullable
    Integer camera;

    @Option(names = "--camera-size", paramLabel = "WxH", description = "Such as 1280x720. Default: the camera's own.")
    @Nullable
    String cameraSize;

    @Option(names = "--start", paramLabel = "FEN", description = "The first position. Default: as first seen.")
    @Nullable
    String start;

    @Option(
            names = "--board",
            paramLabel = "N",
            description = "Which of several boards, in reading order. Default: the largest.")
    @Nullable
    Integer board;

    @Option(
            names = "--mirrored",
            negatable = true,
            description = "Whether the footage is a mirror image. Default: as the kings and queens show at the start.")
    @Nullable
    Boolean mirrored;

    @Option(names = "--from", paramLabel = "TIME", description = "Where to begin: 90, 1:30 or 1:02:03.5.")
    @Nullable
    String from;

    @Option(names = "--to", paramLabel = "TIME", description = "Where to stop.")
    @Nullable
    String to;

    @Option(names = "--step", paramLabel = "N", description = "Looks at every Nth frame. Default: about ten a second.")
    @Nullable
    Integer step;

    /** Throws {@link IllegalArgumentException} with the cause if a value is wrong. */
    TrackOptions options(ReadOptions reading) {
        TrackOptions options = TrackOptions.DEFAULT.withReading(reading);
        if (board != null && reading.corners().isPresent()) {
            throw new IllegalArgumentException("choose one of --board and --corners");
        }
        options = mirrored == null ? options : options.withMirrored(mirrored);
        options = board == null ? options : options.withBoard(board);
        try {
            return start == null ? options : options.withStart(Position.parse(start));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("--start is not a FEN: " + e.getMessage(), e);
        }
    }

    /** Opens the camera, or else the file or folder. */
    FrameSource open(@Nullable Path input, ImageDecoder images) {
        Clip clip = new Clip(
                from == null ? Duration.ZERO : Clip.parseTime(from),
                Optional.ofNullable(to).map(Clip::parseTime),
                step == null ? OptionalInt.empty() : OptionalInt.of(step));
        if (cameraSize != null && camera == null) {
            throw new IllegalArgumentException("--camera-size needs --camera N");
        }
        if (input != null && camera == null) {
            return Footage.open(input, images, clip);
        }
        if (input != null || camera == null) {
            throw new IllegalArgumentException("name one video, GIF or folder, or else --camera N");
        }
        if (!clip.equals(Clip.WHOLE)) {
            throw new IllegalArgumentException("--from, --to and --step do not apply to a camera");
        }
        if (cameraSize == null) {
            return Cameras.open(camera);
        }
        Matcher size = SIZE.matcher(cameraSize.strip());
        if (!size.matches()) {
            throw new IllegalArgumentException(
                    "--camera-size is a width and height such as 1280x720, not " + cameraSize);
        }
        return Cameras.open(camera, Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
    }
}
