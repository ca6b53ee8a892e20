package io.github.chessvision.opencv;

import io.github.chessvision.core.internal.files.JpegFile;
import io.github.chessvision.core.internal.files.JpegFile.Segment;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.Set;

/**
 * A JPEG as libjpeg must get it to print no warning, which cannot be turned off. It warns of odd segments, so it gets
 * only the tables, the frame and the scan. It warns if damaged data ends before or after a marker, so it meets none.
 */
final class QuietJpeg {
    /** Zeros for the end marker. A bad code is passed over in silence so long as 512 bytes a block remain. */
    private static final int PADDING = 8192;

    private static final int BASELINE = 0xC0;
    private static final int RESTART_INTERVAL = 0xDD;
    private static final int APP0 = 0xE0;
    private static final Set<Integer> KEPT = Set.of(BASELINE, 0xC4, 0xDB, JpegFile.START_OF_SCAN);

    private QuietJpeg() {}

    /** Returns the bytes for a whole JFIF file of one scan, with no restart markers; else nothing. */
    static Optional<ByteBuffer> of(JpegFile jpeg) {
        if (!jpeg.oneScan()
                || !jpeg.closed()
                || jpeg.segments().stream().noneMatch(segment -> segment.is(APP0, "JFIF\0"))) {
            return Optional.empty();
        }
        ByteBuffer quiet = ByteBuffer.allocate(jpeg.header().content().limit() + PADDING);
        quiet.putChar((char) 0xFFD8);
        for (Segment segment : jpeg.segments()) {
            ByteBuffer body = segment.body().duplicate();
            if (segment.marker() == RESTART_INTERVAL || (segment.isFrame() && !isUsual(segment))) {
                return Optional.empty();
            } else if (KEPT.contains(segment.marker())) {
                quiet.putChar((char) (0xFF00 | segment.marker()))
                        .putChar((char) (body.limit() + 2))
                        .put(body);
            }
        }
        // Some phones leave the scan's last coefficient at zero.
        quiet.position(quiet.position() - 3).put(new byte[] {0, 63, 0});
        ByteBuffer data = jpeg.segments().get(jpeg.segments().size() - 1).data();
        for (int at = JpegFile.nextEscape(data, 0); at < data.limit(); at = JpegFile.nextEscape(data, at + 1)) {
            if (at + 1 == data.limit() || data.get(at + 1) != 0) {
                return Optional.empty();
            }
        }
        return Optional.of(quiet.put(data.duplicate()));
    }

    /** Returns whether a frame is grey, or has the components 1, 2 and 3 that JFIF means luma and chroma by. */
    private static boolean isUsual(Segment frame) {
        ByteBuffer body = frame.body();
        return frame.marker() == BASELINE
                && (body.limit() == 9
                        || (body.limit() == 15 && body.get(6) == 1 && body.get(9) == 2 && body.get(12) == 3));
    }
}
