package io.github.chessvision.synth.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.internal.board.SquareColours;
import io.github.chessvision.core.internal.geometry.Proportions;
import io.github.chessvision.lab.Lab;
import io.github.chessvision.lab.data.DataSet;
import io.github.chessvision.lab.data.Split;
import io.github.chessvision.synth.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RenderedScenesTest {
    @TempDir
    static Path art;

    private static RenderedScenes scenes;

    /** With no meshes, every set is an invented one. */
    @BeforeAll
    static void makeArt() throws IOException {
        scenes = Lab.inventedScenes(art);
    }

    /** Takes a patch as wide as a rook's top, whose very middle is hollow. */
    private static int brightness(Scene scene, Square square) {
        Point at = scene.boards().get(0).corners().gridToImage().map(square.file() + 0.5, 7.5 - square.rank());
        return SquareColours.grey(
                scene.image(), at, 3 * scene.boards().get(0).corners().squareSize());
    }

    @Test
    void theSameSeedDrawsTheSamePicture() {
        Pixels first = scenes.next(new SplittableRandom(3)).image();
        assertThat(scenes.next(new SplittableRandom(3)).image().rgb()).isEqualTo(first.rgb());
        assertThat(scenes.next(new SplittableRandom(4)).image().rgb()).isNotEqualTo(first.rgb());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void piecesStandWhereTheLabelAndTheCornersSay(int seed) {
        Stage stage = scenes.stage(new SplittableRandom(seed), 320, 320, 85);
        Placement placement = Placement.parse("8/1R1R4/1R1R4/8/8/8/4r1r1/4r1r1");
        Scene drawn = stage.render(placement);
        Scene swapped = stage.render(Placement.parse("8/1r1r4/1r1r4/8/8/8/4R1R1/4R1R1"));
        Map<Optional<Piece>, Double> change = Square.ALL.stream()
                .collect(Collectors.groupingBy(
                        placement::at,
                        Collectors.averagingInt(square -> brightness(drawn, square) - brightness(swapped, square))));

        assertThat(change.get(Optional.of(Piece.WHITE_ROOK))).isGreaterThan(25);
        assertThat(change.get(Optional.of(Piece.BLACK_ROOK))).isLessThan(-25);
        assertThat(change.get(Optional.empty())).isCloseTo(0, within(5.0));
    }

    @Test
    void aHandHidesTheSquaresUnderItAndNoneFarAway() {
        Stage stage = scenes.stage(new SplittableRandom(1), 320, 320, 88);
        Hand hand = new Hand(4.5, 4.5, 0.2, Side.WHITE, Optional.empty());
        long hidden =
                stage.render(Placement.START, List.of(hand)).boards().get(0).hidden();

        assertThat(Long.bitCount(hidden)).isBetween(3, 24);
        assertThat(hidden & 0xFFFF).as("Black's ranks").isZero();
        assertThat(stage.render(Placement.START).boards().get(0).hidden()).isZero();
    }

    @ParameterizedTest
    @EnumSource(School.class)
    void inventedPiecesHaveTheSizeOfTheirKind(School school) {
        for (PieceType type : PieceType.values()) {
            Mesh mesh = TurnedPiece.of(school, 7, type);
            assertThat(mesh.height).isCloseTo(Proportions.height(type), within(0.2));
            assertThat(mesh.footprint()).isCloseTo(Proportions.radius(type), within(0.08));
        }
    }

    @Test
    void renderWritesASetThatOpens(@TempDir Path output) throws IOException {
        Files.writeString(
                Files.createDirectories(art.resolve("pgn")).resolve("games.pgn"),
                "[Event \"?\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *\n\n".repeat(30));
        Object[] command = {"render", "photos", "--data", art, "--count", 2, "-o", output};
        Lab.run(command).words();

        assertThat(DataSet.open(output).scenes(Split.ALL))
                .hasSize(2)
                .allMatch(
                        scene -> scene.boards().get(0).placement().orElseThrow().count(Piece.WHITE_PAWN) == 8);
        assertThat(Lab.run(command).err()).contains("is not empty");
    }
}
