package io.github.chessvision.android;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.rules.Pgn;
import java.time.Duration;

/** What R8 shrinks the library for: it uses the nets, the prior, the tracker and the opening book. */
public final class SmallApp {
    private SmallApp() {}

    public static String run(int width, int height, int[] argb) {
        try (AndroidVision vision = AndroidVision.create()) {
            Pixels picture = Pixels.ofArgb(width, height, argb);
            return vision.read(picture).get(0).fen()
                    + vision.follower(TrackOptions.DEFAULT)
                            .accept(new Frame(picture, Duration.ZERO, true))
                            .size()
                    + Pgn.write(Pgn.read("1. e4 c5").get(0));
        }
    }
}
