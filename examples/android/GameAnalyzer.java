import androidx.camera.core.ExperimentalGetImage;
import androidx.camera.core.ImageAnalysis;
import androidx.camera.core.ImageProxy;
import io.github.chessvision.android.AndroidPixels;
import io.github.chessvision.android.AndroidVision;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.GameFollower;
import io.github.chessvision.core.track.TrackOptions;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** Follows a game through CameraX, and passes on each event on the analyzer's thread. */
public final class GameAnalyzer implements ImageAnalysis.Analyzer {
    private final GameFollower follower;
    private final Consumer<GameEvent> listener;
    private long firstNanos = -1;

    public GameAnalyzer(AndroidVision vision, Consumer<GameEvent> listener) {
        this.follower = vision.follower(TrackOptions.DEFAULT);
        this.listener = listener;
    }

    /** Returns the use case for {@code cameraProvider.bindToLifecycle(owner, DEFAULT_BACK_CAMERA, preview, it)}. */
    public ImageAnalysis on(Executor singleThread) {
        ImageAnalysis analysis = new ImageAnalysis.Builder()
                .setBackpressureStrategy(ImageAnalysis.STRATEGY_KEEP_ONLY_LATEST)
                .build();
        analysis.setAnalyzer(singleThread, this);
        return analysis;
    }

    @Override
    @ExperimentalGetImage
    public void analyze(ImageProxy frame) {
        try (frame) {
            long nanos = frame.getImageInfo().getTimestamp();
            firstNanos = firstNanos < 0 ? nanos : firstNanos;
            Pixels upright = AndroidPixels.of(frame.getImage(), frame.getImageInfo().getRotationDegrees());
            follower.accept(Frame.of(upright, Duration.ofNanos(nanos - firstNanos))).forEach(listener);
        }
    }
}
