package io.github.chessvision.lab.eval;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.lab.Lab;
import io.github.chessvision.synth.scene.RenderedScenes;
import io.github.chessvision.synth.scene.Stage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reads whole photos of invented chess sets with the shipped nets. It needs no data. */
class RenderedPhotosTest {
    private static final int SETS = 10;
    private static final Placement GAME = Placement.parse("r2q1rk1/pp2bppp/2n1bn2/3p4/3N4/2N1B1P1/PP2PPBP/R2Q1RK1");

    @TempDir
    static Path art;

    private static List<Stage> stages;
    private static ChessVision vision;

    @BeforeAll
    static void setTheStages() throws IOException {
        RenderedScenes scenes = Lab.inventedScenes(art);
        stages = IntStream.range(0, SETS)
                .mapToObj(seed -> scenes.stage(new SplittableRandom(seed), 720, 560, 42 + 2.5 * seed))
                .toList();
        vision = ChessVision.create();
    }

    @AfterAll
    static void close() {
        vision.close();
    }

    private static List<Reading> readOnEachSet(Placement placement, Function<Stage, ReadOptions> options) {
        List<Reading> readings = stages.stream()
                .flatMap(stage -> vision.read(stage.render(placement).image(), options.apply(stage)).stream())
                .toList();
        assertThat(readings).hasSizeBetween(SETS - 1, SETS);
        return readings;
    }

    private static List<Reading> readOnEachSet(Placement placement) {
        return readOnEachSet(placement, stage -> ReadOptions.DEFAULT);
    }

    private static int wrongSquares(Reading reading, Placement truth) {
        return IntStream.range(0, 4)
                .map(turns -> reading.placement().turned(turns).differences(truth))
                .min()
                .orElseThrow();
    }

    @Test
    void aGameIsReadOnMostSetsAndNeverMisreadWithConfidence() {
        assertThat(readOnEachSet(GAME))
                .noneMatch(reading -> reading.confident() && wrongSquares(reading, GAME) > 0)
                .filteredOn(reading -> wrongSquares(reading, GAME) == 0)
                .hasSizeGreaterThanOrEqualTo(7);
    }

    @Test
    void anEmptyBoardIsFoundAndEmpty() {
        assertThat(readOnEachSet(Placement.NONE))
                .allMatch(reading -> reading.placement().equals(Placement.NONE));
    }

    @Test
    void aSwappedKingAndQueenAreNeverSurelyTheUsualSetUp() {
        Placement swapped = Placement.parse("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR");
        assertThat(readOnEachSet(swapped))
                .noneMatch(reading -> reading.confident() && wrongSquares(reading, swapped) > 0)
                .filteredOn(reading -> wrongSquares(reading, swapped) == 0)
                .hasSizeGreaterThanOrEqualTo(5);
    }

    @Test
    void calibrationMendsSquaresThatChessSenseCannot() {
        Placement strewn = Placement.parse("1Q2b2k/2q3B1/K2P4/1r3q1p/3b2K1/1B3n2/k2R2Q1/2p1N2P");
        List<Reading> calibrated = readOnEachSet(
                strewn,
                stage -> ReadOptions.DEFAULT.withProfile(
                        vision.calibrate(stage.render(Placement.START).image(), Placement.START, ReadOptions.DEFAULT)));
        assertThat(calibrated.stream()
                        .mapToInt(reading -> wrongSquares(reading, strewn))
                        .sum())
                .isLessThan(readOnEachSet(strewn).stream()
                        .mapToInt(reading -> wrongSquares(reading, strewn))
                        .sum());
    }
}
