package io.github.chessvision.video;

import io.github.chessvision.video.Cameras.Camera;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVInputFormat;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.LogCallback;
import org.bytedeco.ffmpeg.global.avformat;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.javacpp.BytePointer;

/** AVFoundation's cameras. Its driver lists them only in FFmpeg's log, and numbers the screens after them. */
final class MacCameras {
    private static final Pattern DEVICE = Pattern.compile("\\[(\\d+)] (.+)");
    private static final Queue<String> LOG = new ConcurrentLinkedQueue<>();

    /** FFmpeg keeps the pointer, so this must never be collected. */
    private static final LogCallback LISTENER = new LogCallback() {
        @Override
        public void call(int level, BytePointer line) {
            LOG.add(line.getString(StandardCharsets.UTF_8));
        }
    };

    private MacCameras() {}

    static List<Camera> list(AVInputFormat driver) {
        return listedIn(logOf(() -> {
            AVFormatContext format = new AVFormatContext(null);
            AVDictionary options = new AVDictionary(null);
            avutil.av_dict_set(options, "list_devices", "true", 0);
            if (avformat.avformat_open_input(format, "", driver, options) >= 0) {
                avformat.avformat_close_input(format);
            }
            avutil.av_dict_free(options);
        }));
    }

    /** Returns what FFmpeg logs during an action. */
    static synchronized String logOf(Runnable action) {
        LOG.clear();
        avutil.setLogCallback(LISTENER);
        avutil.av_log_set_level(avutil.AV_LOG_INFO);
        try {
            action.run();
        } finally {
            avutil.av_log_set_level(avutil.AV_LOG_QUIET);
        }
        return String.join("", LOG);
    }

    static List<Camera> listedIn(String log) {
        List<Camera> cameras = new ArrayList<>();
        Matcher device = DEVICE.matcher(log.split("AVFoundation audio devices", -1)[0]);
        while (device.find()) {
            if (!device.group(2).startsWith("Capture screen")) {
                cameras.add(new Camera(cameras.size(), device.group(1) + ":none", device.group(2)));
            }
        }
        return List.copyOf(cameras);
    }
}
