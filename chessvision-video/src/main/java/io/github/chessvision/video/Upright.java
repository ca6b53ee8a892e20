package io.github.chessvision.video;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.files.UprightRows;
import java.nio.ByteBuffer;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacketSideData;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.global.avcodec;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.ffmpeg.global.swscale;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.javacpp.IntPointer;

/** Turns decoded frames into square pixels, the way up that the video's rotation tag asks for. */
final class Upright implements AutoCloseable {
    private final SwsContext scaler = swscale.sws_alloc_context();
    private final AVFrame rgb = avutil.av_frame_alloc();
    private final double sampleAspect;

    /** As EXIF numbers it. */
    private final int orientation;

    Upright(Demuxer source) {
        AVCodecParameters video = source.parameters();
        sampleAspect = source.sampleAspect();
        AVPacketSideData tag = avcodec.av_packet_side_data_get(
                video.coded_side_data(), video.nb_coded_side_data(), avcodec.AV_PKT_DATA_DISPLAYMATRIX);
        // The matrix takes (x, y) to (a x + c y, b x + d y), and holds a, b, _, c, d first.
        int[] matrix = new int[5];
        if (tag != null) {
            new IntPointer(tag.data()).get(matrix);
        }
        boolean swapped = Math.abs(matrix[1]) > Math.abs(matrix[0]);
        boolean leftwards = matrix[0] + matrix[3] < 0;
        boolean upwards = matrix[1] + matrix[4] < 0;
        orientation = (swapped ? 4 : 0) + (upwards ? (leftwards ? 3 : 4) : (leftwards ? 2 : 1));
    }

    Pixels of(AVFrame frame) {
        int width = Math.max(1, (int) Math.round(frame.width() * sampleAspect));
        int height = frame.height();
        if (rgb.width() != width || rgb.height() != height) {
            avutil.av_frame_unref(rgb);
            rgb.format(avutil.AV_PIX_FMT_RGB24).width(width).height(height);
        }
        // With no transfer curve or primaries to convert between, HDR footage is taken as it is.
        frame.color_trc(avutil.AVCOL_TRC_UNSPECIFIED).color_primaries(avutil.AVCOL_PRI_UNSPECIFIED);
        frame.flags(frame.flags() & ~AVFrame.AV_FRAME_FLAG_INTERLACED);
        if (swscale.sws_scale_frame(scaler, rgb, frame) < 0) {
            throw new UnreadableInputException("the video's pixel format is not supported");
        }
        ByteBuffer rows = rgb.data(0).capacity((long) rgb.linesize(0) * height).asByteBuffer();
        return UprightRows.of(rows, rgb.linesize(0), width, height, orientation);
    }

    @Override
    public void close() {
        swscale.sws_freeContext(scaler);
        avutil.av_frame_free(rgb);
    }
}
