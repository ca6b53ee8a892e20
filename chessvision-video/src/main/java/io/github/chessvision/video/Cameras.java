package io.github.chessvision.video;

import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.track.FrameSource;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avdevice.AVDeviceInfo;
import org.bytedeco.ffmpeg.avdevice.AVDeviceInfoList;
import org.bytedeco.ffmpeg.avformat.AVInputFormat;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.global.avdevice;
import org.bytedeco.ffmpeg.global.avformat;
import org.bytedeco.ffmpeg.global.avutil;

/** The machine's cameras, through Video4Linux, AVFoundation or DirectShow. */
public final class Cameras {
    private static final String SYSTEM = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    private static final String DRIVER =
            SYSTEM.contains("mac") ? "avfoundation" : SYSTEM.contains("windows") ? "dshow" : "v4l2";

    /** A camera's frames are passed on at most this often. */
    private static final long INTERVAL_NANOS = 90_000_000;

    /**
     * AVFoundation opens a camera only at a rate that it has, and asks for 29.97 by itself; so the common rates are
     * tried in turn. The other drivers take the device's own.
     */
    private static final List<String> MAC_RATES = List.of("30", "ntsc", "25", "24", "60", "50", "20", "15", "10", "5");

    /**
     * A camera.
     *
     * @param number what {@link #open(int)} takes
     * @param address what the driver calls it
     * @param description its name for people
     */
    public record Camera(int number, String address, String description) {}

    private Cameras() {}

    /** Returns the cameras, numbered from 0. Screens are not among them. */
    public static List<Camera> list() {
        if (DRIVER.equals("avfoundation")) {
            return MacCameras.list(driver());
        }
        List<Camera> cameras = new ArrayList<>();
        AVDeviceInfoList devices = new AVDeviceInfoList(null);
        int count = avdevice.avdevice_list_input_sources(driver(), (String) null, null, devices);
        List<AVDeviceInfo> found = IntStream.range(0, count)
                .mapToObj(devices::devices)
                .filter(device ->
                        device.nb_media_types() == 0 || device.media_types().get(0) == avutil.AVMEDIA_TYPE_VIDEO)
                .sorted(Comparator.comparing(device -> device.device_name().getString()))
                .toList();
        for (AVDeviceInfo device : found) {
            cameras.add(new Camera(
                    cameras.size(),
                    device.device_name().getString(StandardCharsets.UTF_8),
                    device.device_description().getString(StandardCharsets.UTF_8)));
        }
        if (count >= 0) {
            avdevice.avdevice_free_list_devices(devices);
        }
        return List.copyOf(cameras);
    }

    /**
     * Opens a camera as a live source, at the size and rate that it offers. Any thread may close it.
     *
     * @throws UnreadableInputException if there is no such camera, or it cannot be opened
     */
    public static FrameSource open(int number) {
        return open(number, Optional.empty());
    }

    /**
     * Opens a camera at a size in pixels. Video4Linux gives the nearest size that the camera has.
     *
     * @throws UnreadableInputException if there is no such camera, or it cannot be opened at that size
     */
    public static FrameSource open(int number, int width, int height) {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("a camera has no size of " + width + "x" + height);
        }
        return open(number, Optional.of(width + "x" + height));
    }

    private static FrameSource open(int number, Optional<String> size) {
        String name = "camera " + number;
        String refusal = "it cannot be opened; "
                + size.map(given -> "it may not offer " + given + ", ").orElse("")
                + "another program may hold it, or this one lack permission";
        try {
            String address = address(DRIVER, list(), number);
            return live(name, negotiate(DRIVER, size, options -> new Demuxer(address, driver(), options, refusal)));
        } catch (UnreadableInputException e) {
            throw e.in(name);
        }
    }

    /** Returns the device as opened with the first of the driver's options that it takes. */
    static <T> T negotiate(String driver, Optional<String> size, Function<Map<String, String>, T> device) {
        Map<String, String> options = new HashMap<>();
        size.ifPresent(given -> options.put("video_size", given));
        for (String rate : driver.equals("avfoundation") ? MAC_RATES : List.<String>of()) {
            options.put("framerate", rate);
            try {
                return device.apply(options);
            } catch (UnreadableInputException refused) {
                options.remove("framerate");
            }
        }
        return device.apply(options);
    }

    static String address(String driver, List<Camera> cameras, int number) {
        if (number < 0 || number >= cameras.size()) {
            throw new UnreadableInputException("no such camera; this machine has " + cameras.size());
        }
        return (driver.equals("dshow") ? "video=" : "") + cameras.get(number).address();
    }

    private static AVInputFormat driver() {
        avutil.av_log_set_level(avutil.AV_LOG_QUIET);
        avdevice.avdevice_register_all();
        return avformat.av_find_input_format(DRIVER);
    }

    /** Decodes on a thread of its own, which owns the device, so that the driver's queue never fills. */
    static FrameSource live(String name, Demuxer device) {
        AtomicReference<Thread> capture = new AtomicReference<>();
        LiveFrames frames =
                new LiveFrames(() -> Objects.requireNonNull(capture.get()).interrupt());
        Thread thread = new Thread(() -> capture(name, device, frames), "chessvision " + name);
        capture.set(thread);
        thread.setDaemon(true);
        thread.start();
        return frames;
    }

    private static void capture(String name, Demuxer device, LiveFrames frames) {
        AVFrame frame = avutil.av_frame_alloc();
        try (device;
                Upright upright = new Upright(device)) {
            long due = System.nanoTime();
            while (device.next(frame)) {
                if (System.nanoTime() - due >= 0) {
                    due = System.nanoTime() + INTERVAL_NANOS;
                    frames.offer(upright.of(frame));
                }
            }
            frames.fail(new UnreadableInputException("it has stopped sending frames").in(name));
        } catch (UnreadableInputException e) {
            frames.fail(e.in(name));
        } catch (CancellationException e) {
            frames.close();
        } finally {
            avutil.av_frame_free(frame);
        }
    }
}
