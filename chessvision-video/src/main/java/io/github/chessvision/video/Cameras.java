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
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avdevice.AVDeviceInfo;
import org.bytedeco.ffmpeg.avdevice.AVDeviceInfoList;
import org.bytedeco.ffmpeg.avformat.AVInputFormat;
import org.bytedeco.ffmpeg.global.avdevice;
import org.bytedeco.ffmpeg.global.avformat;
import org.bytedeco.ffmpeg.global.avutil;

/** The machine's cameras, through Video4Linux, AVFoundation or DirectShow, and cameras on the network. */
public final class Cameras {
    private static final String SYSTEM = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    private static final String DRIVER =
            SYSTEM.contains("mac") ? "avfoundation" : SYSTEM.contains("windows") ? "dshow" : "v4l2";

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

    /** Connects to a network camera as {@link #connect(String, Consumer)} does, and says nothing of drops. */
    public static FrameSource connect(String address) {
        return connect(address, notice -> {});
    }

    /**
     * Connects to a network camera or a phone as a live source. This is the one call that opens an address. After a
     * drop the source waits and reconnects, with its clock running on, until any thread closes it. No message holds
     * more of the address than its protocol, host and port.
     *
     * @param address {@code rtsp://user:password@host/path}, or {@code http://...} for MJPEG
     * @param notices is told in words of each drop and each return, on the camera's own thread
     * @throws IllegalArgumentException if the text is no such address
     * @throws UnreadableInputException with the cause, if the first connection fails
     */
    public static FrameSource connect(String address, Consumer<String> notices) {
        return NetworkCamera.connect(CameraAddress.parse(address), NetworkCamera.PATIENCE, notices);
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

    static FrameSource live(String name, Demuxer device) {
        return Capture.start(name, capture -> capture.relay(device, () -> {}));
    }
}
