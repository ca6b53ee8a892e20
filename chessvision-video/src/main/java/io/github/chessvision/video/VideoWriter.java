package io.github.chessvision.video;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.track.Frame;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVRational;
import org.bytedeco.ffmpeg.global.avcodec;
import org.bytedeco.ffmpeg.global.avformat;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.ffmpeg.global.swscale;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.javacpp.BytePointer;
import org.jspecify.annotations.Nullable;

/** Writes frames to an H.264 video, in the container that the file's extension names. Not thread-safe. */
public final class VideoWriter implements AutoCloseable {
    /** Bits a second for each pixel: 4.6 Mbit/s at 720p. */
    private static final int BITS_A_PIXEL = 5;

    /** The last frame's length, which no later frame tells. */
    private static final int LAST_MILLIS = 100;

    private final Path file;
    private final AVRational millis = avutil.av_make_q(1, 1000);
    private final AVFormatContext format = new AVFormatContext(null);
    private final AVCodecContext encoder =
            avcodec.avcodec_alloc_context3(avcodec.avcodec_find_encoder_by_name("libopenh264"));
    private final AVPacket packet = avcodec.av_packet_alloc();
    private final AVFrame rgb = avutil.av_frame_alloc();
    private final AVFrame yuv = avutil.av_frame_alloc();
    private final SwsContext scaler = swscale.sws_alloc_context();
    private long lastMillis = -1;
    private boolean closed;

    /**
     * Prepares a video, which takes the size of its first frame.
     *
     * @throws IllegalArgumentException unless the file is named .mp4, .mov or .mkv
     */
    public VideoWriter(Path file) {
        this.file = file;
        avutil.av_log_set_level(avutil.AV_LOG_QUIET);
        if (!file.toString().matches("(?is).*\\.(mp4|mov|mkv)")) {
            release();
            throw new IllegalArgumentException(file + ": name an .mp4, .mov or .mkv file");
        }
        avformat.avformat_alloc_output_context2(format, null, null, file.toString());
    }

    /** Adds a frame, which is shown from its time until the next one's. */
    public void write(Frame frame) throws IOException {
        if (closed) {
            throw new IllegalStateException("this video is closed");
        }
        Pixels image = frame.image();
        if (lastMillis < 0) {
            begin(Math.max(16, image.width() & ~1), Math.max(16, image.height() & ~1));
        }
        avutil.av_frame_unref(rgb);
        rgb.format(avutil.AV_PIX_FMT_RGB24).width(image.width()).height(image.height());
        check(avutil.av_frame_get_buffer(rgb, 0));
        ByteBuffer rows =
                rgb.data(0).capacity((long) rgb.linesize(0) * image.height()).asByteBuffer();
        for (int y = 0; y < image.height(); y++) {
            rows.put(y * rgb.linesize(0), image.rgb(), 3 * y * image.width(), 3 * image.width());
        }
        avutil.av_frame_unref(yuv);
        yuv.format(avutil.AV_PIX_FMT_YUV420P).width(encoder.width()).height(encoder.height());
        yuv.color_range(avutil.AVCOL_RANGE_MPEG);
        check(swscale.sws_scale_frame(scaler, yuv, rgb));
        lastMillis = Math.max(lastMillis + 1, frame.time().toMillis());
        encode(yuv.pts(lastMillis));
    }

    private void begin(int width, int height) throws IOException {
        encoder.width(width).height(height).pix_fmt(avutil.AV_PIX_FMT_YUV420P).gop_size(100);
        encoder.time_base(millis).framerate(avutil.av_make_q(10, 1)).bit_rate((long) BITS_A_PIXEL * width * height);
        encoder.flags(encoder.flags() | avcodec.AV_CODEC_FLAG_GLOBAL_HEADER).thread_count(1);
        check(avcodec.avcodec_open2(encoder, null, (AVDictionary) null));
        AVStream stream = avformat.avformat_new_stream(format, null).time_base(millis);
        check(avcodec.avcodec_parameters_from_context(stream.codecpar(), encoder));
        AVIOContext output = new AVIOContext(null);
        try (BytePointer name = new BytePointer("file:" + file.toAbsolutePath(), StandardCharsets.UTF_8)) {
            check(avformat.avio_open(output, name, avformat.AVIO_FLAG_WRITE));
        }
        format.pb(output);
        check(avformat.avformat_write_header(format, (AVDictionary) null));
    }

    private void encode(@Nullable AVFrame frame) throws IOException {
        check(avcodec.avcodec_send_frame(encoder, frame));
        while (avcodec.avcodec_receive_packet(encoder, packet) >= 0) {
            avcodec.av_packet_rescale_ts(
                    packet.duration(LAST_MILLIS), millis, format.streams(0).time_base());
            check(avformat.av_interleaved_write_frame(format, packet));
        }
    }

    private void check(int status) throws IOException {
        if (status < 0) {
            throw new IOException(file + ": cannot be written: " + Demuxer.describe(status));
        }
    }

    /** Completes the file. With no frames, none is made. */
    @Override
    public void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        try {
            if (lastMillis >= 0) {
                encode(null);
                check(avformat.av_write_trailer(format));
            }
        } finally {
            avformat.avio_close(format.pb());
            avformat.avformat_free_context(format);
            release();
        }
    }

    private void release() {
        swscale.sws_freeContext(scaler);
        avutil.av_frame_free(rgb);
        avutil.av_frame_free(yuv);
        avcodec.av_packet_free(packet);
        avcodec.avcodec_free_context(encoder);
    }
}
