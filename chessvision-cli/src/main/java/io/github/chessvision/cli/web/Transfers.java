package io.github.chessvision.cli.web;

import io.github.chessvision.cli.MemoryBudget;
import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.UnreadableInputException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.OptionalLong;
import java.util.function.Function;

/** Takes uploads and sends answers, within bounds on their memory and on the time that a client may take. */
final class Transfers {
    /** A client must move so many bytes within the watchdog's patience. */
    private static final int STEP = 256 << 10;

    /** Larger uploads wait among themselves, so that they never hold up a photo or a camera's frames. */
    private static final int MOST_USUAL_BYTES = 16 << 20;

    /** No upload takes the last of the disk. */
    private static final long SPARE_DISK = 100 << 20;

    private final MemoryBudget usual = new MemoryBudget(128);
    private final MemoryBudget large = new MemoryBudget(ImageFiles.MOST_BYTES >> 20);
    private final Watchdog watchdog;

    Transfers(Watchdog watchdog) {
        this.watchdog = watchdog;
    }

    /**
     * Receives a body and uses it. Only a client that has sent its first step is given memory for the rest.
     *
     * @param length as the client declares it; empty if the body comes in chunks
     * @throws UnreadableInputException if it is over the limit
     */
    @SuppressWarnings("try")
    <T> T receive(InputStream body, OptionalLong length, Function<byte[], T> use) throws IOException {
        long most = length.orElse(ImageFiles.MOST_BYTES);
        ImageFiles.checkBytes(most);
        byte[] start = body.readNBytes(STEP);
        watchdog.release();
        if (start.length < STEP) {
            return use.apply(start);
        }
        try (MemoryBudget.Share share = (most <= MOST_USUAL_BYTES ? usual : large).take(most)) {
            return use.apply(rest(body, start, length));
        } catch (OutOfMemoryError e) {
            throw UnreadableInputException.outOfMemory(e);
        }
    }

    private byte[] rest(InputStream body, byte[] start, OptionalLong length) throws IOException {
        byte[] bytes = Arrays.copyOf(start, (int) length.orElse(2 * STEP));
        int filled = start.length;
        while (true) {
            watchdog.awaitClient();
            filled += body.readNBytes(bytes, filled, Math.min(STEP, bytes.length - filled));
            int next = body.read();
            if (next < 0) {
                break;
            }
            ImageFiles.checkBytes(filled + 1L);
            bytes = filled < bytes.length ? bytes : Arrays.copyOf(bytes, Math.min(2 * filled, ImageFiles.MOST_BYTES));
            bytes[filled++] = (byte) next;
        }
        watchdog.release();
        if (filled < length.orElse(0)) {
            throw new EOFException("the upload was cut off");
        }
        return filled == bytes.length ? bytes : Arrays.copyOf(bytes, filled);
    }

    /**
     * Streams a body into a file.
     *
     * @throws UnreadableInputException if it is over the limit, or the disk has no room for it
     */
    void store(InputStream body, OptionalLong length, Path file) throws IOException {
        long room = Files.getFileStore(file).getUsableSpace() - SPARE_DISK;
        checkSize(length.orElse(0), room);
        long stored = 0;
        try (OutputStream out = Files.newOutputStream(file)) {
            byte[] step = new byte[STEP];
            for (int count = STEP; count == STEP; ) {
                watchdog.awaitClient();
                count = body.readNBytes(step, 0, STEP);
                watchdog.release();
                stored += count;
                checkSize(stored, room);
                out.write(step, 0, count);
            }
        }
        if (stored < length.orElse(0)) {
            throw new EOFException("the upload was cut off");
        }
    }

    private static void checkSize(long bytes, long room) {
        if (bytes > Upload.MOST_BYTES) {
            throw new UnreadableInputException("the file is over the limit of " + (Upload.MOST_BYTES >> 30) + " GB");
        } else if (bytes > room) {
            throw new UnreadableInputException("the server's temporary folder has no room for the file");
        }
    }

    void send(byte[] answer, OutputStream out) throws IOException {
        for (int at = 0; at < answer.length; at += STEP) {
            watchdog.awaitClient();
            out.write(answer, at, Math.min(STEP, answer.length - at));
        }
    }
}
