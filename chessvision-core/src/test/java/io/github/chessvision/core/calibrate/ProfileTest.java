package io.github.chessvision.core.calibrate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProfileTest {
    private static final SquareClassifier NET = PaintedSet::classify;
    private static final Placement GAME = Placement.parse("r2qk2r/ppp2ppp/2nb1n2/3pp3/2B1P1b1/2NPBN2/PPP2PPP/R2QK2R");

    @TempDir
    Path folder;

    private static Profile learn(Placement shown, Placement claimed) {
        return Profile.of(PaintedSet.photo(shown), PaintedSet.CORNERS, claimed, NET);
    }

    private static Placement readGame(SquareClassifier classifier) {
        return classifier.classify(PaintedSet.photo(GAME), PaintedSet.CORNERS).likeliest();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void aStartingPositionSeenFromAnySideCorrectsTheClassifier(int turns) {
        assertThat(readGame(NET).differences(GAME)).isEqualTo(4);
        assertThat(readGame(
                        learn(Placement.START.turned(turns), Placement.START).calibrate(NET)))
                .isEqualTo(GAME);
    }

    @Test
    void anyKnownPositionTeaches() {
        Placement other = Placement.parse("4k3/2b5/8/1p6/8/5B2/P7/4K3");
        assertThat(readGame(learn(other.turned(1), other).calibrate(NET))).isEqualTo(GAME);
    }

    @Test
    void kindsThatTheProfileNeverShowedAreReadAsBefore() {
        Placement fewKinds = Placement.parse("4k3/2b5/8/1p6/8/5B2/P7/4K3");
        BoardEvidence plain = NET.classify(PaintedSet.photo(GAME), PaintedSet.CORNERS);
        BoardEvidence calibrated = learn(fewKinds, fewKinds).calibration(NET).apply(plain);
        assertThat(calibrated.probability(Square.D1.index(), Piece.WHITE_QUEEN.label()))
                .isEqualTo(1);
    }

    @Test
    void aLongGameDoesNotMakeItForgetWhatItLearnt() {
        Placement pawns = Placement.parse("8/pppppppp/8/8/8/8/PPPPPPPP/8");
        BoardEvidence ending = NET.classify(PaintedSet.photo(pawns), PaintedSet.CORNERS);
        Calibration calibration = learn(GAME, GAME).calibration(NET);
        for (int ply = 0; ply < 200; ply++) {
            calibration = calibration.with(ending, pawns);
        }
        assertThat(calibration
                        .apply(NET.classify(PaintedSet.photo(GAME), PaintedSet.CORNERS))
                        .likeliest())
                .isEqualTo(GAME);
    }

    @Test
    void diagramsAreReadAsBefore() {
        BoardCorners diagram = new BoardCorners(PaintedSet.CORNERS.points(), BoardKind.DIAGRAM);
        SquareClassifier calibrated = learn(Placement.START, Placement.START).calibrate(NET);
        assertThat(calibrated.classify(PaintedSet.photo(GAME), diagram).likeliest())
                .isEqualTo(readGame(NET));
    }

    @ParameterizedTest
    @CsvSource({
        "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR, it differs on e4 e2",
        "8/8/8/8/8/8/8/8, does not seem to show the starting position",
        "rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR, kings and queens"
    })
    void aPhotoOfAnotherPositionIsRefused(String shown, String message) {
        assertThatThrownBy(() -> learn(Placement.parse(shown), Placement.START))
                .isInstanceOf(UnreadableInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aCoveredBoardIsRefused() {
        float[] hidden = new float[64];
        Arrays.fill(hidden, 0, 12, 1);
        SquareClassifier covered =
                (image, corners) -> NET.classify(image, corners).withHidden(hidden);
        assertThatThrownBy(() ->
                        Profile.of(PaintedSet.photo(Placement.START), PaintedSet.CORNERS, Placement.START, covered))
                .hasMessageContaining("a hand");
    }

    @Test
    void aClassifierWithoutEmbeddingsIsRefusedRatherThanLeftAsItIs() {
        SquareClassifier plain = (image, corners) -> BoardEvidence.of(Placement.START, 0.9);
        Profile profile = learn(Placement.START, Placement.START);
        assertThatThrownBy(() -> readGame(profile.calibrate(plain))).hasMessageContaining("no embeddings");
    }

    @Test
    void aSavedProfileGivesTheSameProbabilities() throws IOException {
        Profile profile = learn(Placement.START, Placement.START).and(learn(GAME, GAME));
        Path file = folder.resolve("set");
        learn(GAME, GAME).save(file);
        profile.save(file);
        Profile loaded = Profile.load(file);

        BoardEvidence evidence = NET.classify(PaintedSet.photo(GAME), PaintedSet.CORNERS);
        int bishop = Piece.WHITE_BISHOP.label();
        assertThat(loaded.photos()).isEqualTo(2);
        assertThat(loaded.calibration(NET).apply(evidence).probability(Square.C4.index(), bishop))
                .isEqualTo(profile.calibration(NET).apply(evidence).probability(Square.C4.index(), bishop));
        assertThat(folder.toFile().list()).containsExactly("set");
    }

    @Test
    void theRoomAroundTheBoardIsNotKept() {
        Pixels photo = PaintedSet.photo(Placement.START);
        assertThat(photo.rgbAt(5, 5)).isEqualTo(PaintedSet.SURROUNDINGS);
        assertThat(CalibrationSample.cut(photo, PaintedSet.CORNERS, Placement.START)
                        .image()
                        .rgbAt(5, 5))
                .isEqualTo(0x010101 * Rectifier.OUTSIDE);
    }

    @Test
    void savingNeverReplacesAnotherKindOfFile() throws IOException {
        Path photo = Files.writeString(folder.resolve("holiday.jpg"), "precious");
        assertThatThrownBy(() -> learn(GAME, GAME).save(photo)).hasMessageContaining("not a profile");
        assertThat(photo).hasContent("precious");
    }

    @Test
    void damageAnywhereInTheFileIsNoticed() throws IOException {
        Path file = folder.resolve("set");
        learn(GAME, GAME).save(file);
        byte[] sound = Files.readAllBytes(file);
        Random random = new Random(1);
        for (int trial = 0; trial < 40; trial++) {
            byte[] damaged = Arrays.copyOf(sound, trial % 2 == 0 ? random.nextInt(sound.length) : sound.length);
            if (trial % 2 == 1) {
                damaged[random.nextInt(40, sound.length)] ^= (byte) 0xFF;
            }
            Files.write(file, damaged);
            assertThatThrownBy(() -> Profile.load(file))
                    .isInstanceOf(UnreadableInputException.class)
                    .hasMessageStartingWith(file.toString());
        }
    }

    @Test
    void aNewerFormatIsNamedAsSuch() throws IOException {
        Path file = Files.writeString(folder.resolve("set"), "chessvision-profile 2\nwhatever");
        assertThatThrownBy(() -> Profile.load(file)).hasMessageContaining("this version cannot read");
    }

    @Test
    void learningStopsWhenInterrupted() {
        Profile profile = learn(GAME, GAME);
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> profile.calibration(NET)).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }
}
