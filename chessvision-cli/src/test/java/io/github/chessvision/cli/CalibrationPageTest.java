package io.github.chessvision.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.calibrate.Profile;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.opencv.BufferedImages;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Teaching a chess set on the page. */
class CalibrationPageTest extends PageScenario {
    private static final Placement MISREAD =
            Placement.parse(Placement.START.toString().replace('n', 'r').replace('N', 'R'));

    /** A set whose knights look much like rooks, until its features have been learnt. */
    static BoardEvidence oddSet() {
        float[] features = new float[64 * Placement.LABELS];
        IntStream.range(0, 64).forEach(cell -> features[cell * Placement.LABELS + Placement.START.label(cell)] = 1);
        return BoardEvidence.of(MISREAD, 0.7).withFeatures(features);
    }

    static byte[] photo() {
        return BufferedImages.encode(
                Drawn.screen(Placement.START).getSubimage(0, 0, StagedEyes.PHOTO_WIDTH, 480), "png");
    }

    /** Returns how many squares are in doubt when the photo is read anew. */
    private int doubtsIn(String name) throws IOException {
        give("#file", name, photo());
        browser.await("#pictures :checked", name);
        return browser.all("#board .doubtful").size();
    }

    @ParameterizedTest
    @EnumSource
    void aCorrectedPositionTeachesTheSetWhichOutlastsARestartAndIsSaved(Device device) throws Exception {
        use(device);
        eyes.see(oddSet());
        int untaught = doubtsIn("first.png");
        browser.click("#set-name");
        assertThat(browser.isEnabled("#learn-this")).isFalse();

        for (String square : List.of("b1", "g1", "b8", "g8")) {
            put(square, square.endsWith("1") ? "white knight" : "black knight");
        }
        browser.click("#confirm");
        browser.click("#learn-this");
        browser.await("#set-name", "learnt from 1 photo");
        look("calibrated");

        served.restart();
        browser.reload();
        assertThat(doubtsIn("second.png")).isLessThan(untaught);
        browser.click("#set-name");
        assertThat(Profile.load(saved("#save-set", "set.profile")).photos()).isEqualTo(1);

        browser.one("#forget-set").click();
        browser.driver.switchTo().alert().accept();
        assertThat(doubtsIn("third.png")).isEqualTo(untaught);
    }

    @Test
    void photosOfTheStartAddUpAndASavedProfileOpens() throws Exception {
        browser.click("#set-name");
        give("#start-photo", "diagram.png", Drawn.bytes(null, "png"));
        assertThat(toneOf("#set-status", "No board found.")).isEqualTo("bad");

        eyes.see(oddSet());
        give("#start-photo", "one.png", photo());
        browser.await("#set-name", "1 photo");
        give("#start-photo", "two.png", photo());
        browser.await("#set-name", "2 photos");
        byte[] profile = Files.readAllBytes(saved("#save-set", "set.profile"));

        browser.open(served.url());
        give("#profile-file", "mine.profile", profile);
        browser.await("#set-name", "2 photos");
    }
}
