package io.github.chessvision.lab.data;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.lab.Lab;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HeldBackTest {
    /** Twelve games of six pictures, a folder each; from one picture to the next a square changes. */
    private static List<Sample> games(long seed) {
        List<Sample> samples = new ArrayList<>();
        for (int game = 0; game < 12; game++) {
            Placement placement = Lab.position(seed + game);
            for (int ply = 0; ply < 6; ply++) {
                placement = placement.with(Square.of(ply, 0), Piece.WHITE_ROOK);
                Label label = new Label(Optional.of(placement.turned(ply)), true, List.of());
                samples.add(new Sample(
                        game + "/" + ply, () -> Pixels.ofArgb(1, 1, new int[1]), List.of(label), List.of(), ""));
            }
        }
        return samples;
    }

    @Property(seed = "1", tries = 30)
    void noTrainingPositionIsNearOneHeldBack(@ForAll long seed, @ForAll boolean byFolder) {
        HeldBack split = byFolder ? HeldBack.byFolder(games(seed)) : new HeldBack(games(seed));
        assertThat(split.part(true)).hasSizeBetween(6, 12);
        assertThat(split.part(false)).hasSizeGreaterThan(50);
        for (Sample held : split.part(true)) {
            for (Sample trained : split.part(false)) {
                assertThat(IntStream.range(0, 4).map(turns -> held.placement()
                                .orElseThrow()
                                .turned(turns)
                                .differences(trained.placement().orElseThrow())))
                        .allMatch(differences -> differences > 4);
            }
        }
    }

    @Test
    void foldersAreHeldBackWhole() {
        assertThat(HeldBack.byFolder(games(1)).part(true).stream()
                        .collect(Collectors.groupingBy(
                                sample -> sample.name().replaceAll("/.*", ""), Collectors.counting()))
                        .values())
                .containsExactly(6L, 6L);
    }
}
