package io.github.chessvision.core.track;

import io.github.chessvision.core.locate.BoardCorners;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Picks the frames worth reading: those in which the board has changed and settled. */
final class MotionGate {
    /** How long nothing must have moved. */
    private static final Duration SETTLED = Duration.ofMillis(90);

    /** How long to wait for all of the board to settle, before the part that has is read. */
    private static final Duration PATIENCE = Duration.ofMillis(800);

    private static final Duration REREAD_AFTER = Duration.ofMillis(280);

    /** How many more times an unchanged board is read while it leaves doubt. */
    private static final int MOST_REREADS = 2;

    /** So many cells differ only when the board or the camera has moved, or the scene is another. */
    private static final int WIDESPREAD = 26;

    private @Nullable Thumbnail previous;
    private @Nullable Thumbnail lastRead;
    private Duration lastMotion = Duration.ZERO;
    private Duration lastQuiet = Duration.ZERO;
    private Duration readAt = Duration.ZERO;
    private long moving;
    private long changed;

    /** The cells that were covered when the board was last read. */
    private long unread;

    private boolean disturbed;
    private int rereads;

    /** Takes the next frame, and returns whether to read it. */
    boolean admits(Frame frame, BoardCorners corners, boolean inDoubt) {
        Thumbnail now = thumbnail(frame, corners);
        boolean repeated = now.equals(previous);
        moving = previous == null || repeated || frame.still() ? 0 : now.cellsUnlike(previous);
        if (!repeated) {
            changed = lastRead == null ? 0 : now.cellsUnlike(lastRead);
        }
        previous = now;
        Duration time = frame.time();
        if (moving != 0) {
            lastMotion = time;
            disturbed = true;
        }
        if (frame.still() || lastRead == null) {
            return true;
        }
        if (!isPending()) {
            lastQuiet = time;
            return inDoubt && rereads < MOST_REREADS && since(readAt, time, REREAD_AFTER);
        }
        return since(lastMotion, time, SETTLED)
                || (since(lastQuiet, time, PATIENCE) && ((changed | unread) & ~covered()) != 0);
    }

    /** A video gives the same pixels again for a frame that repeats, as most of a screen recording's do. */
    private Thumbnail thumbnail(Frame frame, BoardCorners corners) {
        return previous != null && previous.isOf(frame.image(), corners)
                ? previous
                : new Thumbnail(frame.image(), corners);
    }

    private static boolean since(Duration then, Duration now, Duration least) {
        return now.minus(then).compareTo(least) >= 0;
    }

    /** Notes that the latest frame was read, with the board at these corners. */
    void read(Frame frame, BoardCorners corners) {
        rereads = isPending() ? 0 : rereads + 1;
        lastRead = thumbnail(frame, corners);
        previous = lastRead;
        readAt = frame.time();
        lastQuiet = readAt;
        disturbed = moving != 0;
        changed = 0;
        unread = covered();
    }

    /** Returns whether something has happened on the board since it was last read. */
    boolean isPending() {
        return disturbed || changed != 0;
    }

    /** Returns whether the latest frame is so unlike the last one read that the board may lie elsewhere. */
    boolean isWidespread() {
        return Long.bitCount(changed) >= WIDESPREAD;
    }

    /** Returns a bit for each cell over which something is moving; none where the camera itself moves. */
    long covered() {
        return Long.bitCount(moving) >= WIDESPREAD ? 0 : moving;
    }
}
