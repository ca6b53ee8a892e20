package io.github.chessvision.cli;

import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.core.track.FrameSource;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.video.Cameras;
import io.github.chessvision.video.Clip;
import io.github.chessvision.video.Footage;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that follows a game. */
final class FootageFlags {
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,9}");

    /** Links to a position are no such addresses. */
    private static final Pattern ADDRESS =
            Pattern.compile("(?i)\\s*(rtsp|rtmp|http)s?://(?!(\\w+\\.)?(lichess\\.org|chess\\.com)/)");

    private static final Pattern SIZE = Pattern.compile("(\\d{1,5}) ?[xX\u00D7] ?(\\d{1,5})");

    @Option(
            names = "--camera",
            paramLabel = "N|ADDRESS",
            description =
                    "Follows a camera until Ctrl-C: a number, rtsp://... or http://... (MJPEG), or - to read that from standard input.")
    @Nullable
    String camera;

    @Option(names = "--camera-size", paramLabel = "WxH", description = "Such as 1280x720. Default: the camera's own.")
    @Nullable
    String cameraSize;

    @Option(names = "--start", paramLabel = "FEN", description = "The first position. Default: as first seen.")
    @Nullable
    String start;

    @Option(
            names = "--board",
            paramLabel = "N|all",
            description = "Which of several boards, in reading order; track also takes all. Default: the largest.")
    @Nullable
    String board;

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
        if (board != null && !allBoards()) {
            if (!NUMBER.matcher(board).matches()) {
                throw new IllegalArgumentException("--board takes a number or all, not " + board);
            }
            options = options.withBoard(Integer.parseInt(board));
        }
        try {
            return start == null ? options : options.withStart(Position.parse(start));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("--start is not a FEN: " + e.getMessage(), e);
        }
    }

    boolean allBoards() {
        return "all".equalsIgnoreCase(board);
    }

    /** Returns what messages call the camera. An address is left out, since it may hold a password. */
    String cameraName() {
        return hasLocalCamera() ? "camera " + camera : "network camera";
    }

    private boolean hasLocalCamera() {
        return camera != null && NUMBER.matcher(camera).matches();
    }

    /** Throws {@link IllegalArgumentException}, without quoting it, if an input is named like a camera's address. */
    static void refuseAddress(String input) {
        if (ADDRESS.matcher(input).lookingAt()) {
            throw new IllegalArgumentException("an address is opened only as --camera ADDRESS");
        }
    }

    /** Opens the camera, or else the file or folder. */
    FrameSource open(@Nullable Path input, ChessVisionCommand session) throws IOException {
        Clip clip = new Clip(
                from == null ? Duration.ZERO : Clip.parseTime(from),
                Optional.ofNullable(to).map(Clip::parseTime),
                step == null ? OptionalInt.empty() : OptionalInt.of(step));
        if (cameraSize != null && !hasLocalCamera()) {
            throw new IllegalArgumentException("--camera-size needs --camera N");
        }
        if (input != null && camera == null) {
            return Footage.open(input, session.vision().decoder(), clip);
        }
        if (input != null || camera == null) {
            throw new IllegalArgumentException("name one video, GIF or folder, or else --camera N");
        }
        if (!clip.equals(Clip.WHOLE)) {
            throw new IllegalArgumentException("--from, --to and --step do not apply to a camera");
        }
        if (!hasLocalCamera()) {
            String address = camera.equals("-")
                    ? new BufferedReader(new InputStreamReader(session.in, StandardCharsets.UTF_8)).readLine()
                    : camera;
            return Cameras.connect(Objects.requireNonNullElse(address, ""), session::note);
        }
        int number = Integer.parseInt(camera);
        if (cameraSize == null) {
            return Cameras.open(number);
        }
        Matcher size = SIZE.matcher(cameraSize.strip());
        if (!size.matches()) {
            throw new IllegalArgumentException(
                    "--camera-size is a width and height such as 1280x720, not " + cameraSize);
        }
        return Cameras.open(number, Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
    }
}
