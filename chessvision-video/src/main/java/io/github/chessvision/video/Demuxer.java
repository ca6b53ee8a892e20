package io.github.chessvision.video;

import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;

import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.UnreadableInputException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.IntFunction;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOInterruptCB;
import org.bytedeco.ffmpeg.avformat.AVInputFormat;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.global.avcodec;
import org.bytedeco.ffmpeg.global.avformat;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.PointerPointer;
import org.jspecify.annotations.Nullable;

/** One video stream of a file, a camera or a network stream, decoded by FFmpeg. */
final class Demuxer implements AutoCloseable {
    /** Larger frames are refused before they are allocated; 8K has 33 million pixels. */
    private static final int MOST_MEGAPIXELS = 40;

    /** Anamorphic lenses stretch by 2 at most; a sample aspect ratio far beyond that is a damaged header. */
    private static final double MOST_STRETCH = 3;

    private final AVFormatContext format = avformat.avformat_alloc_context();
    private final AVPacket packet = avcodec.av_packet_alloc();
    private final AVStream stream;
    private final AVCodecContext decoder;
    private double reached;
    private Duration widestGap = Duration.ZERO;
    private long latestStamp = AV_NOPTS_VALUE;
    private boolean inNarrowGap;

    /** Opens an input with FFmpeg's options for it; if that fails, the reason given is {@code otherwise}. */
    Demuxer(String address, @Nullable AVInputFormat kind, Map<String, String> options, String otherwise) {
        this(
                address,
                kind,
                options,
                status -> status == avutil.AVERROR_STREAM_NOT_FOUND ? "the file holds no video" : otherwise,
                null);
    }

    /**
     * Opens an input.
     *
     * @param reasons words the status with which FFmpeg fails
     * @param giveUp is asked while FFmpeg waits for the input, now and later
     */
    Demuxer(
            String address,
            @Nullable AVInputFormat kind,
            Map<String, String> options,
            IntFunction<String> reasons,
            AVIOInterruptCB.@Nullable Callback_Pointer giveUp) {
        avutil.av_log_set_level(avutil.AV_LOG_QUIET);
        format.interrupt_callback().callback(giveUp);
        AVDictionary settings = new AVDictionary(null);
        options.forEach((name, value) -> avutil.av_dict_set(settings, name, value, 0));
        try (BytePointer name = new BytePointer(address, StandardCharsets.UTF_8)) {
            require(avformat.avformat_open_input(format, name, kind, settings), reasons);
            require(avformat.avformat_find_stream_info(format, (PointerPointer<?>) null), reasons);
            int index = avformat.av_find_best_stream(format, avutil.AVMEDIA_TYPE_VIDEO, -1, -1, (AVCodec) null, 0);
            require(index, reasons);
            stream = format.streams(index);
            decoder = openDecoder(stream.codecpar());
        } catch (UnreadableInputException | CancellationException e) {
            avcodec.av_packet_free(packet);
            closeInput();
            throw e;
        } finally {
            avutil.av_dict_free(settings);
        }
    }

    private static AVCodecContext openDecoder(AVCodecParameters parameters) {
        ImageFiles.checkPixels(parameters.width(), parameters.height(), MOST_MEGAPIXELS);
        // FFmpeg's own AV1 decoder works on graphics cards only.
        AVCodecContext decoder = avcodec.avcodec_alloc_context3(
                parameters.codec_id() == avcodec.AV_CODEC_ID_AV1
                        ? avcodec.avcodec_find_decoder_by_name("libaom-av1")
                        : avcodec.avcodec_find_decoder(parameters.codec_id()));
        avcodec.avcodec_parameters_to_context(decoder, parameters);
        decoder.max_pixels(MOST_MEGAPIXELS * 1_000_000L);
        if (avcodec.avcodec_open2(decoder, null, (AVDictionary) null) < 0) {
            avcodec.avcodec_free_context(decoder);
            throw new UnreadableInputException("the video's codec is not supported: "
                    + avcodec.avcodec_get_name(parameters.codec_id()).getString());
        }
        return decoder;
    }

    private static void require(int status, IntFunction<String> reasons) {
        if (status < 0) {
            stopIfInterrupted();
            throw new UnreadableInputException(reasons.apply(status));
        }
    }

    /** Returns FFmpeg's words for a status, which never quote the input. */
    static String describe(int status) {
        byte[] words = new byte[avutil.AV_ERROR_MAX_STRING_SIZE];
        avutil.av_strerror(status, words, words.length);
        return new String(words, StandardCharsets.UTF_8).split("\0", 2)[0];
    }

    AVCodecParameters parameters() {
        return stream.codecpar();
    }

    /** Returns how long the video says that it is; zero if it does not say. */
    Duration length() {
        if (stream.duration() > 0) {
            return duration(stream.duration());
        }
        return Duration.ofMillis(Math.max(0, format.duration() / 1000));
    }

    /** Returns when a frame is shown, counted from the first; nothing if it has no time stamp. */
    Optional<Duration> time(AVFrame frame) {
        long stamp = frame.best_effort_timestamp();
        return stamp == AV_NOPTS_VALUE ? Optional.empty() : Optional.of(duration(stamp - firstStamp()));
    }

    Duration duration(long ticks) {
        return Duration.ofMillis(Math.round(1000 * ticks * avutil.av_q2d(stream.time_base())));
    }

    private long firstStamp() {
        return stream.start_time() == AV_NOPTS_VALUE ? 0 : stream.start_time();
    }

    /** Returns how much wider than high a pixel is shown. */
    double sampleAspect() {
        double aspect = avutil.av_q2d(avformat.av_guess_sample_aspect_ratio(format, stream, null));
        return aspect >= 1 / MOST_STRETCH && aspect <= MOST_STRETCH ? aspect : 1;
    }

    /**
     * Goes to a key frame at or before a time; in a pipe, stays. MPEG-TS has no index and lands on any frame, so ever
     * earlier places are tried.
     */
    void seek(Duration time) {
        long second = Math.max(1, (long) (1 / avutil.av_q2d(stream.time_base())));
        long ticks = (long) (time.toMillis() / 1000.0 / avutil.av_q2d(stream.time_base()));
        long target = firstStamp() + ticks;
        for (long back = 0; back <= ticks; back = 2 * back + second) {
            if (!seekTo(target - back) || startsAtKeyFrameBy(target)) {
                return;
            }
        }
        // The first frame is decoded a little before it is shown. Formats with an index refuse so early a time.
        if (!seekTo(firstStamp() - second)) {
            seekTo(firstStamp());
        }
    }

    private boolean seekTo(long stamp) {
        return avformat.av_seek_frame(format, stream.index(), stamp, avformat.AVSEEK_FLAG_BACKWARD) >= 0;
    }

    /** Reads on to the next key frame, and begins decoding there unless it is shown after a time stamp. */
    private boolean startsAtKeyFrameBy(long stamp) {
        while (avformat.av_read_frame(format, packet) >= 0) {
            try {
                stopIfInterrupted();
                noteReach();
                if (packet.stream_index() == stream.index()) {
                    if (Math.max(packet.pts(), packet.dts()) > stamp) {
                        return false;
                    }
                    if ((packet.flags() & avcodec.AV_PKT_FLAG_KEY) != 0) {
                        avcodec.avcodec_send_packet(decoder, packet);
                        return true;
                    }
                }
            } finally {
                avcodec.av_packet_unref(packet);
            }
        }
        return false;
    }

    static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("decoding was interrupted");
        }
    }

    private void noteReach() {
        if (packet.pts() != AV_NOPTS_VALUE) {
            reached = Math.max(reached, seconds(packet.pts() + packet.duration(), packet.stream_index()));
        }
    }

    /** Decodes the next frame, passing over damaged ones, and returns whether there was one. */
    boolean next(AVFrame frame) {
        boolean draining = false;
        while (avcodec.avcodec_receive_frame(decoder, frame) < 0) {
            if (draining) {
                return false;
            }
            stopIfInterrupted();
            int status = avformat.av_read_frame(format, packet);
            if (status == avutil.AVERROR_EAGAIN()) {
                // Some cameras' drivers do not wait for a frame.
                avutil.av_usleep(5000);
            } else if (status < 0) {
                draining = true;
                avcodec.avcodec_send_packet(decoder, null);
            } else if (packet.stream_index() == stream.index()) {
                decoder.skip_frame(isDispensable(packet.pts()) ? avcodec.AVDISCARD_NONREF : avcodec.AVDISCARD_DEFAULT);
                avcodec.avcodec_send_packet(decoder, packet);
            }
            if (status >= 0) {
                noteReach();
            }
            avcodec.av_packet_unref(packet);
        }
        return true;
    }

    /** Lets frames go undecoded that nothing is predicted from, where they lie between two that are this close. */
    void thinTo(Duration gap) {
        widestGap = gap;
    }

    /** A frame that lies between two others comes after both, so the gap that it would leave is known. */
    private boolean isDispensable(long stamp) {
        if (stamp == AV_NOPTS_VALUE) {
            return false;
        }
        if (stamp >= latestStamp) {
            inNarrowGap = latestStamp != AV_NOPTS_VALUE
                    && duration(stamp - latestStamp).compareTo(widestGap) < 0;
            latestStamp = stamp;
            return false;
        }
        return inNarrowGap;
    }

    private double seconds(long ticks, int index) {
        return ticks * avutil.av_q2d(format.streams(index).time_base());
    }

    /** Returns how far any of the file's streams has been read, sound included. */
    Duration reached() {
        return Duration.ofMillis(Math.round(1000 * reached));
    }

    @Override
    public void close() {
        avcodec.avcodec_free_context(decoder);
        avcodec.av_packet_free(packet);
        closeInput();
    }

    private void closeInput() {
        if (!format.isNull()) {
            avformat.avformat_close_input(format);
        }
    }
}
