package io.github.chessvision;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.calibrate.Profile;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.core.read.Reading;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** What users stored with the first release opens whole. The files are byte for byte as it wrote them. */
class ReleasedFilesTest {
    private static final Path ROOT = Path.of(System.getProperty("chessvision.root"));
    private static final Path RELEASED = ROOT.resolve("chessvision-sdk/src/test/resources/released");
    private static final Path PHOTO = ROOT.resolve("docs/images/photo.jpg");
    private static final String SHOWN = "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4";

    @Test
    void bundlesOfFormat1ReadADiagramAndAPhoto() {
        try (ChessVision vision = ChessVision.builder()
                .model(RELEASED.resolve("locator"))
                .model(RELEASED.resolve("diagram"))
                .model(RELEASED.resolve("photo"))
                .build()) {
            assertThat(vision.read(Samples.png(Samples.ITALIAN)))
                    .extracting(Reading::placement)
                    .containsExactly(Samples.ITALIAN);
            assertThat(vision.read(PHOTO)).extracting(Reading::placement).containsExactly(Placement.parse(SHOWN));
        }
    }

    @Test
    void aProfileOfFormat1CalibratesTodaysNet() {
        ReadOptions options = ReadOptions.DEFAULT.withProfile(Profile.load(RELEASED.resolve("set.profile")));
        try (ChessVision vision = ChessVision.create()) {
            Reading calibrated = vision.read(PHOTO, options).get(0);
            assertThat(calibrated.placement()).hasToString(SHOWN);
            assertThat(calibrated.confidence())
                    .isNotEqualTo(vision.read(PHOTO).get(0).confidence());
        }
    }
}
