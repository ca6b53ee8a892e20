package io.github.chessvision.video;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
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
    private final boolean swapped;
    private final boolean leftwards;
    private final boolean upwards;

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
        swapped = Math.abs(matrix[1]) > Math.abs(matrix[0]);
        leftwards = matrix[0] + matrix[3] < 0;
        upwards = matrix[1] + matrix[4] < 0;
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
        int stride = rgb.linesize(0);
        byte[] bytes = new byte[3 * width * height];
        int across = swapped ? height : width;
        int down = swapped ? width : height;
        int right = leftwards ? -3 : 3;
        int below = upwards ? -3 * across : 3 * across;
        int origin = (leftwards ? 3 * (across - 1) : 0) + (upwards ? 3 * across * (down - 1) : 0);
        int alongRow = swapped ? below : right;
        byte[] row = new byte[3 * width];
        for (int y = 0; y < height; y++) {
            int to = origin + y * (swapped ? right : below);
            if (alongRow == 3) {
                rows.get(y * stride, bytes, to, row.length);
                continue;
            }
            rows.get(y * stride, row);
            for (int from = 0; from < row.length; from += 3, to += alongRow) {
                bytes[to] = row[from];
                bytes[to + 1] = row[from + 1];
                bytes[to + 2] = row[from + 2];
            }
        }
        return Pixels.wrapRgb(across, down, bytes);
    }

    @Override
    public void close() {
        swscale.sws_freeContext(scaler);
        avutil.av_frame_free(rgb);
    }
}
