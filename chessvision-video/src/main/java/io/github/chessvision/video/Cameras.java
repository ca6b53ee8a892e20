package io.github.chessvision.video;

import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.track.FrameSource;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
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
     * A camera.
     *
     * @param number what {@link #open(int)} takes
     * @param address what the driver calls it
     * @param description its name for people
     */
    public record Camera(int number, String address, String description) {}

    private Cameras() {}

    /** Returns the cameras, numbered from 0. macOS does not list them, but opens them by number all the same. */
    public static List<Camera> list() {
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
     * Opens a camera as a live source, which any thread may close.
     *
     * @throws UnreadableInputException if there is no such camera, or it cannot be opened
     */
    public static FrameSource open(int number) {
        String name = "camera " + number;
        try {
            String refusal = "it cannot be opened; another program may hold it, or this one lack permission";
            return live(name, new Demuxer(address(number), driver(), Map.of("framerate", "30"), refusal));
        } catch (UnreadableInputException e) {
            throw e.in(name);
        }
    }

    private static String address(int number) {
        if (DRIVER.equals("avfoundation")) {
            return number + ":none";
        }
        List<Camera> cameras = list();
        if (number < 0 || number >= cameras.size()) {
            throw new UnreadableInputException("no such camera; this machine has " + cameras.size());
        }
        return (DRIVER.equals("dshow") ? "video=" : "") + cameras.get(number).address();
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
                Upright upright = new Upright(device.parameters())) {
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
