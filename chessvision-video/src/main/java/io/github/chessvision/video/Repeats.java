package io.github.chessvision.video;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Set;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.javacpp.Pointer;

/** Tells the frames of a recording that show nothing new, and so need not be converted. */
final class Repeats implements AutoCloseable {
    /** A change too faint to be noticed here shows after this long at most. */
    private static final Duration LONGEST = Duration.ofMillis(450);

    /** The formats whose first plane has a byte of luma for each pixel. */
    private static final Set<Integer> WITH_LUMA = Set.of(
            avutil.AV_PIX_FMT_YUV420P,
            avutil.AV_PIX_FMT_YUVJ420P,
            avutil.AV_PIX_FMT_YUV422P,
            avutil.AV_PIX_FMT_YUVJ422P);

    /** The side of a block, of which every so many rows are summed. */
    private static final int BLOCK = 16;

    private static final int ROW_STEP = 4;

    /** Noise moves a block's mean by less than so many levels. */
    private static final int NOISE = 3;

    /** In a smaller frame a square may be a mere part of a block, and there is little to save. */
    private static final int LEAST_PIXELS = 1280 * 720;

    private static final long EVEN_BYTES = 0x00FF00FF00FF00FFL;

    private final AVFrame shown = avutil.av_frame_alloc();
    private Duration shownAt = Duration.ZERO;
    private int[] shownSums = new int[0];

    /**
     * Returns whether a frame is new, and then takes it as the one that later frames are compared with.
     *
     * @param exact whether a frame is new even if it differs by noise alone
     */
    boolean isNew(AVFrame frame, Duration time, boolean exact) {
        boolean comparable =
                frame.format() == shown.format() && frame.width() == shown.width() && frame.height() == shown.height();
        if (comparable && hasSameBytes(frame)) {
            return false;
        }
        int[] sums = exact ? new int[0] : blockSums(frame);
        if (comparable && time.minus(shownAt).compareTo(LONGEST) < 0 && differsByNoise(sums)) {
            return false;
        }
        avutil.av_frame_replace(shown, frame);
        shownAt = time;
        shownSums = sums;
        return true;
    }

    private boolean hasSameBytes(AVFrame frame) {
        boolean same = true;
        for (int i = 0; same && i < AVFrame.AV_NUM_DATA_POINTERS && frame.buf(i) != null; i++) {
            same = shown.buf(i) != null
                    && frame.buf(i).size() == shown.buf(i).size()
                    && Pointer.memcmp(
                                    frame.buf(i).data(),
                                    shown.buf(i).data(),
                                    frame.buf(i).size())
                            == 0;
        }
        return same;
    }

    private boolean differsByNoise(int[] sums) {
        boolean near = sums.length > 0 && sums.length == shownSums.length;
        for (int i = 0; near && i < sums.length; i++) {
            near = Math.abs(sums[i] - shownSums[i]) < NOISE * BLOCK * BLOCK / ROW_STEP;
        }
        return near;
    }

    /** Returns the luma of each block; none for a frame that is not compared so. */
    private static int[] blockSums(AVFrame frame) {
        int stride = frame.linesize(0);
        if (!WITH_LUMA.contains(frame.format()) || stride < 0 || frame.width() * frame.height() < LEAST_PIXELS) {
            return new int[0];
        }
        int columns = frame.width() / BLOCK;
        int rows = frame.height() / BLOCK;
        ByteBuffer luma = frame.data(0).capacity((long) stride * frame.height()).asByteBuffer();
        int[] sums = new int[columns * rows];
        for (int y = 0; y < rows * BLOCK; y += ROW_STEP) {
            for (int column = 0, block = y / BLOCK * columns; column < columns; column++, block++) {
                int at = y * stride + column * BLOCK;
                long quarters = pairSums(luma.getLong(at)) + pairSums(luma.getLong(at + Long.BYTES));
                sums[block] += (int) ((quarters * 0x0001000100010001L) >>> 48);
            }
        }
        return sums;
    }

    private static long pairSums(long bytes) {
        return (bytes & EVEN_BYTES) + (bytes >>> 8 & EVEN_BYTES);
    }

    @Override
    public void close() {
        avutil.av_frame_free(shown);
    }
}
