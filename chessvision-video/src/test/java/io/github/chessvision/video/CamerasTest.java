package io.github.chessvision.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.chessvision.core.image.UnreadableInputException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bytedeco.ffmpeg.global.avutil;
import org.junit.jupiter.api.Test;

class CamerasTest {
    @Test
    void onMacOsANumberPastTheLastCameraIsRefusedAndNeverAScreen() {
        String log = MacCameras.logOf(() -> List.of(
                        "AVFoundation video devices:",
                        "[0] FaceTime HD Camera",
                        "[1] Capture screen 0",
                        "AVFoundation audio devices:",
                        "[0] Microphone")
                .forEach(
                        line -> avutil.av_log(null, avutil.AV_LOG_INFO, "[AVFoundation indev @ 0x7f] " + line + "\n")));
        List<Cameras.Camera> cameras = MacCameras.listedIn(log);

        assertThat(cameras).containsExactly(new Cameras.Camera(0, "0:none", "FaceTime HD Camera"));
        assertThat(Cameras.address("avfoundation", cameras, 0)).isEqualTo("0:none");
        assertThatThrownBy(() -> Cameras.address("avfoundation", cameras, 1))
                .hasMessage("no such camera; this machine has 1");
    }

    @Test
    void noRateIsDemandedWhereTheDriverTakesTheDevicesOwn() {
        Map<String, String> options = Cameras.negotiate("dshow", Optional.of("1280x720"), Map::copyOf);

        assertThat(options).isEqualTo(Map.of("video_size", "1280x720"));
    }

    @Test
    void onMacOsRatesAreTriedUntilTheCameraTakesOne() {
        String rate = Cameras.negotiate(
                "avfoundation", Optional.empty(), options -> Optional.ofNullable(options.get("framerate"))
                        .filter("15"::equals)
                        .orElseThrow(() -> new UnreadableInputException("refused")));

        assertThat(rate).isEqualTo("15");
    }
}
