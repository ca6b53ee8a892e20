package io.github.chessvision.android;

import android.graphics.Bitmap;
import io.github.chessvision.core.calibrate.Profile;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.PositionInterpreter;
import io.github.chessvision.core.chess.Report;
import io.github.chessvision.core.decode.PositionDecoder;
import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.Calibrator;
import io.github.chessvision.core.internal.JavaRectifier;
import io.github.chessvision.core.read.BoardReader;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.core.track.GameFollower;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.nets.compose.NetSetup;
import io.github.chessvision.nets.compose.Recognisers;
import io.github.chessvision.nets.onnx.OnnxRuntimeEngine;
import io.github.chessvision.rules.RulesInterpreter;
import io.github.chessvision.rules.decode.PriorDecoder;
import io.github.chessvision.rules.track.BeamTracker;
import java.io.InputStream;
import java.util.List;

/**
 * Reads chess positions on Android, offline. One instance serves any number of threads; keep it off the main one.
 *
 * <pre>{@code
 * try (AndroidVision vision = AndroidVision.create()) {
 *     vision.read(bitmap).forEach(board -> show(board.fen()));
 * }
 * }</pre>
 *
 * <p>Every {@code read} gives the boards in reading order, and an empty list where there is none. It throws {@link
 * UnreadableInputException} for an input that cannot be read, and {@link IllegalStateException} after {@link #close()}.
 */
public final class AndroidVision implements AutoCloseable {
    private final PositionInterpreter interpreter = new RulesInterpreter();
    private final PositionDecoder positions = new PriorDecoder(interpreter);
    private final ImageDecoder images = new BitmapDecoder();
    private final Recognisers recognisers;
    private final BoardReader reader;

    private AndroidVision(int threads) {
        recognisers = new Recognisers(
                new NetSetup(new OnnxRuntimeEngine(), new JavaRectifier(), threads), null, null, List.of());
        reader = new BoardReader(recognisers, recognisers, positions, interpreter);
    }

    /** Returns an instance that reads on the calling thread. Each net is loaded when it is first needed. */
    public static AndroidVision create() {
        return create(1);
    }

    /** Returns an instance whose nets work on so many threads. */
    public static AndroidVision create(int threads) {
        if (threads < 1) {
            throw new IllegalArgumentException("threads must be at least 1, not " + threads);
        }
        return new AndroidVision(threads);
    }

    /** Reads a bitmap. */
    public List<Reading> read(Bitmap image) {
        return read(image, ReadOptions.DEFAULT);
    }

    /** Reads a bitmap. */
    public List<Reading> read(Bitmap image, ReadOptions options) {
        return read(AndroidPixels.of(image), options);
    }

    /** Reads the bytes of an image file, upright as its EXIF says. */
    public List<Reading> read(byte[] file) {
        return read(file, ReadOptions.DEFAULT);
    }

    /** Reads the bytes of an image file, upright as its EXIF says. */
    public List<Reading> read(byte[] file, ReadOptions options) {
        recognisers.checkOpen();
        return reader.read(file, images, options);
    }

    /** Reads an image file from a stream, such as a {@code ContentResolver}'s, which stays open. */
    public List<Reading> read(InputStream file) {
        return read(file, ReadOptions.DEFAULT);
    }

    /** Reads an image file from a stream, such as a {@code ContentResolver}'s, which stays open. */
    public List<Reading> read(InputStream file, ReadOptions options) {
        return read(ImageFiles.read(file), options);
    }

    /** Reads raw pixels, such as {@link AndroidPixels} makes of a camera's frame. */
    public List<Reading> read(Pixels image) {
        return read(image, ReadOptions.DEFAULT);
    }

    /** Reads raw pixels, such as {@link AndroidPixels} makes of a camera's frame. */
    public List<Reading> read(Pixels image, ReadOptions options) {
        return reader.read(image, options);
    }

    /** Says whether a position is legal or why not, and who is in check, mated or stalemated. */
    public Report explain(Position position) {
        return interpreter.interpret(position);
    }

    /** Learns a physical chess set from a photo of a known position, for {@link ReadOptions#withProfile}. */
    public Profile calibrate(Pixels photo, Placement shown, ReadOptions options) {
        return new Calibrator(recognisers, recognisers).learn(DecodedImage.whole(photo), shown, options.corners());
    }

    /**
     * Returns a follower for frames that the app pushes, which works until this instance is closed.
     *
     * @throws IllegalArgumentException if no game can begin at the options' start, or a tag is not valid PGN
     */
    public GameFollower follower(TrackOptions options) {
        recognisers.checkOpen();
        BeamTracker.check(options);
        return new GameFollower(reader, recognisers, hints -> new BeamTracker(hints, options, positions), options);
    }

    /** Frees the nets, once those that are running have finished. */
    @Override
    public void close() {
        recognisers.close();
    }
}
