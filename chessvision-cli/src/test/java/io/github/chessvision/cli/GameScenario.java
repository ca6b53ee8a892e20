package io.github.chessvision.cli;

import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.opencv.BufferedImages;
import io.github.chessvision.video.VideoWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;

/** What the tests of the page's second tab share: footage of a diagram, as a file or through a camera. */
abstract class GameScenario extends PageScenario {
    @BeforeEach
    void openTheTab() {
        browser.click("#game-tab");
    }

    /** Returns the placements from a start, one after each group of moves, which need not be legal. */
    static List<Placement> scenes(Position start, String... groups) {
        List<Placement> scenes = new ArrayList<>(List.of(start.placement()));
        Position position = start;
        for (String group : groups) {
            for (String move : group.split(" ", -1)) {
                position = position.after(Move.parse(move));
            }
            scenes.add(position.placement());
        }
        return scenes;
    }

    /** Films each placement for so many tenths of a second. */
    static Path film(Path file, List<Placement> scenes, int tenths) throws IOException {
        try (VideoWriter video = new VideoWriter(file)) {
            for (int scene = 0; scene < scenes.size(); scene++) {
                Pixels picture = BufferedImages.toPixels(Drawn.screen(scenes.get(scene)));
                for (int frame = 0; frame < tenths; frame++) {
                    video.write(Frame.of(picture, Duration.ofMillis(100L * (scene * tenths + frame))));
                }
            }
        }
        return file;
    }

    void openVideo(String name, List<Placement> scenes) throws IOException {
        browser.one("#video-file")
                .sendKeys(film(folder.resolve(name), scenes, 10).toString());
    }

    void awaitMoves(String moves) {
        Browser.awaitText(
                () -> browser.script(
                                "return [...document.querySelectorAll('#moves button:not(.start)')].map(it => it.textContent).join(' ')")
                        + ";",
                moves + ";");
    }

    /** Gives the page a camera that shows whatever {@link #show} last did. */
    void plugInCamera(Placement placement) {
        browser.script("""
                window.scene = Object.assign(document.createElement('canvas'), {width: 640, height: 480});
                window.shown = new Image();
                setInterval(() => shown.complete && scene.getContext('2d').drawImage(shown, 0, 0), 100);
                navigator.mediaDevices.getUserMedia = async () => window.stream = scene.captureStream();""");
        show(placement);
    }

    void show(Placement placement) {
        browser.script(
                "shown.src = arguments[0]; return shown.decode().then(() => scene.getContext('2d').drawImage(shown, 0, 0))",
                "data:image/png;base64," + Base64.getEncoder().encodeToString(Drawn.bytes(placement, "png")));
    }
}
