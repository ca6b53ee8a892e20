package io.github.chessvision.examples;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.draw.Diagram;
import io.github.chessvision.opencv.BufferedImages;
import io.github.chessvision.rules.Pgn;
import io.github.chessvision.video.VideoWriter;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrackGameTest {
    @Test
    void theMovesAndThenThePgnArePrinted(@TempDir Path folder) throws Throwable {
        Path file = folder.resolve("game.mp4");
        try (VideoWriter video = new VideoWriter(file)) {
            int second = 0;
            for (Position position : Pgn.read("1. f3 e5 2. g4 Qh4#").get(0).positions()) {
                video.write(Frame.of(
                        BufferedImages.toPixels(Diagram.of(position.placement()).toImage(400)),
                        Duration.ofSeconds(second++)));
            }
        }

        assertThat(ReadingExamplesTest.printedBy(() -> TrackGame.main(new String[] {file.toString()})))
                .startsWith("1 s: f3", "2 s: e5", "3 s: g4", "4 s: Qh4#")
                .contains("[Result \"0-1\"]");
    }
}
