package io.github.chessvision.video;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Random;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.global.avutil;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RepeatsTest {
    private final Repeats repeats = new Repeats();

    @AfterEach
    void close() {
        repeats.close();
    }

    /** Offers a noisy grey frame of 720p, with a darker spot of some side. */
    private boolean isNew(int millis, long noise, int spot, boolean exact) {
        AVFrame frame = avutil.av_frame_alloc()
                .format(avutil.AV_PIX_FMT_YUV420P)
                .width(1280)
                .height(720);
        avutil.av_frame_get_buffer(frame, 0);
        Random random = new Random(noise);
        byte[] bytes = new byte[(int) frame.buf(0).size()];
        for (int at = 0; at < bytes.length; at++) {
            boolean inSpot = Math.max(at / frame.linesize(0), at % frame.linesize(0)) < spot;
            bytes[at] = (byte) ((inSpot ? 110 : 150) + random.nextInt(7));
        }
        frame.buf(0).data().put(bytes);
        try {
            return repeats.isNew(frame, Duration.ofMillis(millis), exact);
        } finally {
            avutil.av_frame_free(frame);
        }
    }

    @Test
    void noiseIsNothingNewButASmallPieceIs() {
        assertThat(isNew(0, 1, 0, false)).isTrue();
        assertThat(isNew(100, 2, 0, false)).isFalse();
        assertThat(isNew(200, 3, 8, false)).isTrue();
    }

    @Test
    void aFaintChangeShowsWithinHalfASecondAndAnExactRepeatNever() {
        isNew(0, 1, 0, false);
        assertThat(isNew(400, 2, 2, false)).isFalse();
        assertThat(isNew(500, 2, 2, false)).isTrue();
        assertThat(isNew(5000, 2, 2, false)).isFalse();
        assertThat(isNew(5100, 3, 2, true)).isTrue();
    }
}
