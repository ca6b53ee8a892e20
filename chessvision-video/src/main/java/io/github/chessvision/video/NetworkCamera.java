package io.github.chessvision.video;

import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.track.FrameSource;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.bytedeco.ffmpeg.avformat.AVIOInterruptCB;
import org.bytedeco.ffmpeg.global.avformat;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.javacpp.Pointer;

/** A camera that is reached by RTSP, or by MJPEG over HTTP. After a drop it is dialled again, until it is closed. */
final class NetworkCamera {
    /** A camera that sends no picture for this long has dropped, as a phone does that leaves the Wi-Fi. */
    static final Duration PATIENCE = Duration.ofSeconds(10);

    private static final long FIRST_PAUSE_MILLIS = 250;
    private static final long LONGEST_PAUSE_MILLIS = 4000;

    /** When the wait that a thread is in runs out, by {@link System#nanoTime()}. */
    private static final ThreadLocal<Long> DEADLINE = new ThreadLocal<>();

    /** FFmpeg asks this while it waits. There is one for all cameras, since JavaCPP has few slots for callbacks. */
    private static final AVIOInterruptCB.Callback_Pointer GIVE_UP = new AVIOInterruptCB.Callback_Pointer() {
        @Override
        public int call(Pointer unused) {
            return Thread.currentThread().isInterrupted() || isOverdue() ? 1 : 0;
        }
    }.retainReference();

    private final CameraAddress address;
    private final Duration patience;
    private final Consumer<String> notices;

    /** The reason for the present outage that was last told; empty while frames come. */
    private String trouble = "";

    private NetworkCamera(CameraAddress address, Duration patience, Consumer<String> notices) {
        this.address = address;
        this.patience = patience;
        this.notices = notices;
    }

    static FrameSource connect(CameraAddress address, Duration patience, Consumer<String> notices) {
        NetworkCamera camera = new NetworkCamera(address, patience, notices);
        try {
            Demuxer first = camera.dial();
            return Capture.start(address.toString(), capture -> camera.relay(first, capture));
        } catch (UnreadableInputException e) {
            throw e.in(address.toString());
        } finally {
            DEADLINE.remove();
        }
    }

    private static boolean isOverdue() {
        Long deadline = DEADLINE.get();
        return deadline != null && System.nanoTime() - deadline > 0;
    }

    private void waitAfresh() {
        DEADLINE.set(System.nanoTime() + patience.toNanos());
    }

    /** The format is named, so that no playlist leads to other addresses, and no proxy is shown the password. */
    private Demuxer dial() {
        Map<String, String> options = new HashMap<>(Map.of("fpsprobesize", "0", "analyzeduration", "500000"));
        options.putAll(
                address.isRtsp()
                        ? Map.of(
                                "protocol_whitelist", "tcp,rtp,udp",
                                "rtsp_flags", "prefer_tcp",
                                "allowed_media_types", "video")
                        : Map.of("protocol_whitelist", "http,tcp", "http_proxy", "", "max_redirects", "0"));
        waitAfresh();
        return new Demuxer(
                address.secret(),
                avformat.av_find_input_format(address.isRtsp() ? "rtsp" : "mpjpeg"),
                options,
                this::reason,
                GIVE_UP);
    }

    private String reason(int status) {
        if (isOverdue()) {
            return "it has sent no picture for " + patience.toSeconds() + " seconds";
        } else if (status == avutil.AVERROR_HTTP_UNAUTHORIZED || status == avutil.AVERROR_HTTP_FORBIDDEN) {
            return "it refuses the user name and password";
        } else if (status == avutil.AVERROR_HTTP_NOT_FOUND) {
            return "it has no stream under that path";
        } else if (status == avutil.AVERROR_INVALIDDATA
                || status == avutil.AVERROR_EOF
                || status == avutil.AVERROR_STREAM_NOT_FOUND) {
            return address.isRtsp()
                    ? "it sends no video over RTSP"
                    : "it sends no MJPEG there; give the address of the stream itself, not of a page or a snapshot";
        } else if (status == avutil.AVERROR_EIO()) {
            return "it cannot be reached; its name may be unknown"
                    + (address.isRtsp() ? "" : ", or it may redirect to another address");
        }
        return "it cannot be reached: " + Demuxer.describe(status);
    }

    private void relay(Demuxer first, Capture capture) {
        for (Demuxer stream = first; ; stream = redial()) {
            waitAfresh();
            capture.relay(stream, this::received);
            Demuxer.stopIfInterrupted();
            if (trouble.isEmpty()) {
                tell(isOverdue() ? reason(0) : "the connection has dropped");
            }
        }
    }

    private void received() {
        waitAfresh();
        if (!trouble.isEmpty()) {
            trouble = "";
            notices.accept(address + ": connected again");
        }
    }

    private Demuxer redial() {
        for (long pause = FIRST_PAUSE_MILLIS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MILLIS)) {
            try {
                Thread.sleep(pause);
                return dial();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException("the camera was closed");
            } catch (UnreadableInputException e) {
                tell(e.reason());
            }
        }
    }

    private void tell(String reason) {
        if (!reason.equals(trouble)) {
            trouble = reason;
            notices.accept(address + ": " + reason + "; trying again");
        }
    }
}
