package io.github.chessvision.video;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.core.track.FrameSource;
import java.io.IOException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.global.avcodec;
import org.bytedeco.ffmpeg.global.avutil;
import org.jspecify.annotations.Nullable;

/** The frames of a video file. It decodes one ahead, to know how long each is shown. */
final class VideoFrames implements FrameSource {
    /** Playlists are left out, since they would open other files and addresses. */
    private static final Map<String, String> FILES_ONLY =
            Map.of("protocol_whitelist", "file", "format_whitelist", "mov,matroska,avi,gif,mpegts");

    /** Without a step, the frames given are those on screen at each multiple of this. */
    private static final long TICK_MILLIS = 100;

    /** A frame shown for this long is no part of a movement. */
    private static final long STILL_MILLIS = 190;

    /** A file that ends this long before its stated length has been cut off. */
    private static final Duration SHORTFALL = Duration.ofSeconds(2);

    private static final String NO_FRAME = "the video has no frame in the time range";

    private final String name;
    private final Clip clip;
    private final Demuxer video;
    private final Upright upright;
    private final boolean drawn;
    private final AVFrame current = avutil.av_frame_alloc();
    private final AVFrame ahead = avutil.av_frame_alloc();
    private final Repeats repeats = new Repeats();
    private @Nullable Pixels latest;
    private Duration aheadTime = Duration.ZERO;
    private boolean more;
    private boolean closed;
    private long passed;

    private VideoFrames(Path file, Clip clip) {
        this.name = file.toString();
        this.clip = clip;
        video = new Demuxer(
                "file:" + file.toAbsolutePath(),
                null,
                FILES_ONLY,
                "not an MP4, MOV, MKV, WebM, AVI or GIF video, or cut off before its index was written");
        upright = new Upright(video);
        drawn = video.parameters().codec_id() == avcodec.AV_CODEC_ID_GIF;
        if (clip.step().isEmpty()) {
            video.thinTo(Duration.ofMillis(STILL_MILLIS - 10));
        }
    }

    static VideoFrames open(Path file, Clip clip) {
        try {
            // This names the cause where FFmpeg would not, and takes nothing from a pipe.
            file.getFileSystem().provider().checkAccess(file, AccessMode.READ);
            if (Files.isRegularFile(file) && Files.size(file) == 0) {
                throw new UnreadableInputException("the file is empty");
            }
            VideoFrames frames = new VideoFrames(file, clip);
            if (!clip.from().isZero() && !frames.drawn) {
                frames.video.seek(clip.from());
            }
            frames.decodeAhead();
            if (!frames.more) {
                frames.close();
                throw new UnreadableInputException(
                        clip.from().isZero() ? "no frame of the video can be decoded" : NO_FRAME);
            }
            return frames;
        } catch (IOException e) {
            throw UnreadableInputException.of(file.toString(), e);
        } catch (UnreadableInputException e) {
            throw e.in(file.toString());
        }
    }

    private void decodeAhead() {
        Duration lasted = video.duration(current.duration());
        Duration guess = aheadTime.plus(lasted.isZero() ? Duration.ofMillis(40) : lasted);
        more = video.next(ahead);
        Duration stamp = more ? video.time(ahead).orElse(guess) : guess;
        aheadTime = stamp.compareTo(aheadTime) < 0 ? guess : stamp;
    }

    @Override
    public Optional<Frame> next() {
        if (closed) {
            throw new IllegalStateException("this video is closed");
        }
        try {
            return nextWanted();
        } catch (UnreadableInputException e) {
            throw e.in(name);
        }
    }

    private Optional<Frame> nextWanted() {
        while (more && !clip.endsBefore(aheadTime)) {
            Duration time = aheadTime;
            avutil.av_frame_unref(current);
            avutil.av_frame_move_ref(current, ahead);
            decodeAhead();
            boolean begun = time.compareTo(clip.from()) >= 0 || aheadTime.compareTo(clip.from()) > 0;
            if (begun && isWanted(time)) {
                boolean still =
                        drawn || aheadTime.minus(time).toMillis() * clip.step().orElse(1) >= STILL_MILLIS;
                if (repeats.isNew(current, time, still || !more || clip.step().isPresent()) || latest == null) {
                    latest = upright.of(current);
                }
                return Optional.of(new Frame(latest, time, still));
            }
        }
        if (!more && !drawn && video.reached().plus(SHORTFALL).compareTo(video.length()) < 0) {
            throw new UnreadableInputException("the video is cut off after " + aheadTime.toSeconds() + " of its "
                    + video.length().toSeconds() + " seconds");
        }
        if (passed == 0) {
            throw new UnreadableInputException(NO_FRAME);
        }
        return Optional.empty();
    }

    private boolean isWanted(Duration time) {
        long index = passed++;
        if (clip.step().isPresent()) {
            return index % clip.step().getAsInt() == 0 || !more;
        }
        return drawn || !more || ticksBefore(time) != ticksBefore(aheadTime);
    }

    private static long ticksBefore(Duration time) {
        return (time.toMillis() + TICK_MILLIS - 1) / TICK_MILLIS;
    }

    @Override
    public double progress() {
        if (closed || !more || clip.endsBefore(aheadTime)) {
            return 1;
        }
        Duration end = clip.endsBefore(video.length()) ? clip.to().orElseThrow() : video.length();
        double length = end.minus(clip.from()).toMillis();
        return length <= 0
                ? 0
                : Math.max(0, Math.min(1, aheadTime.minus(clip.from()).toMillis() / length));
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            avutil.av_frame_free(current);
            avutil.av_frame_free(ahead);
            upright.close();
            repeats.close();
            video.close();
        }
    }
}
