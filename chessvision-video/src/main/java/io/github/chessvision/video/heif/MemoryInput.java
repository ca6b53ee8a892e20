package io.github.chessvision.video.heif;

import static org.bytedeco.ffmpeg.global.avformat.AVSEEK_SIZE;
import static org.bytedeco.ffmpeg.global.avformat.avio_alloc_context;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.av_free;
import static org.bytedeco.ffmpeg.global.avutil.av_malloc;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.Read_packet_Pointer_BytePointer_int;
import org.bytedeco.ffmpeg.avformat.Seek_Pointer_long_int;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;

/** Lets FFmpeg read a file from memory, so that none is written to disk. */
final class MemoryInput implements AutoCloseable {
    private static final int BUFFER = 1 << 15;
    private static final int SEEK_SET = 0;

    /** JavaCPP has room for only a few callbacks of a type, so one pair serves all inputs, told apart by address. */
    private static final Map<Long, ByteBuffer> OPEN = new ConcurrentHashMap<>();

    private static final Read_packet_Pointer_BytePointer_int READ = new Read_packet_Pointer_BytePointer_int() {
        @Override
        public int call(Pointer key, BytePointer target, int wanted) {
            ByteBuffer file = Objects.requireNonNull(OPEN.get(key.address()));
            int count = Math.min(wanted, file.remaining());
            target.capacity(wanted).asByteBuffer().put(file.slice(file.position(), count));
            file.position(file.position() + count);
            return count == 0 ? AVERROR_EOF : count;
        }
    };

    private static final Seek_Pointer_long_int SEEK = new Seek_Pointer_long_int() {
        @Override
        public long call(Pointer key, long offset, int whence) {
            ByteBuffer file = Objects.requireNonNull(OPEN.get(key.address()));
            if (whence == AVSEEK_SIZE) {
                return file.limit();
            } else if (whence != SEEK_SET || offset < 0) {
                return -1;
            }
            file.position((int) Math.min(offset, file.limit()));
            return offset;
        }
    };

    final AVIOContext context;
    private final BytePointer key = new BytePointer(1);

    MemoryInput(byte[] file) {
        OPEN.put(key.address(), ByteBuffer.wrap(file));
        context = avio_alloc_context(new BytePointer(av_malloc(BUFFER)), BUFFER, 0, key, READ, null, SEEK);
    }

    @Override
    public void close() {
        av_free(context.buffer());
        av_free(context);
        OPEN.remove(key.address());
        key.close();
    }
}
