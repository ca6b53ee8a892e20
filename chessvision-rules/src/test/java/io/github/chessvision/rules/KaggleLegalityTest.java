package io.github.chessvision.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.rules.internal.Attacks;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the counts in docs/positions.md. */
class KaggleLegalityTest {
    private static List<Placement> placements() throws IOException {
        return Files.readAllLines(SamplePositions.data("positions/kaggle-test.txt")).stream()
                .map(Placement::parse)
                .toList();
    }

    @Test
    void theCountsByReasonHold() throws IOException {
        Map<Set<String>, Long> counts = placements().stream()
                .map(placement ->
                        new RulesInterpreter().interpret(Position.of(placement)).problems())
                .collect(Collectors.groupingBy(
                        problems -> problems.stream()
                                .map(problem -> problem.getClass().getSimpleName())
                                .collect(Collectors.toSet()),
                        Collectors.counting()));
        assertThat(counts)
                .isEqualTo(Map.of(
                        Set.of(), 15_370L,
                        Set.of("BothInCheck"), 1729L,
                        Set.of("BothInCheck", "ImpossibleCheck"), 1020L,
                        Set.of("ImpossibleCheck"), 1881L));
    }

    @Test
    void twoChangesToTheRulesGiveThePublishedCount() throws IOException {
        List<Placement> placements = placements();
        Set<Placement> anyPawn = bothInCheck(placements, false);
        Set<Placement> published = bothInCheck(placements, true);
        assertThat(anyPawn).hasSize(2749 + 241);
        assertThat(published.stream().filter(placement -> !anyPawn.contains(placement)))
                .hasSize(7);
        assertThat(anyPawn.stream().filter(placement -> !published.contains(placement)))
                .hasSize(16);
        assertThat(published).hasSize(2981);
    }

    private static Set<Placement> bothInCheck(List<Placement> placements, boolean mistakingDiagonals) {
        return placements.stream()
                .filter(placement -> Stream.of(Side.values()).allMatch(side -> {
                    Square king = Attacks.squaresOf(placement, Piece.of(side, PieceType.KING))
                            .get(0);
                    return Square.ALL.stream().anyMatch(from -> placement
                            .at(from)
                            .filter(piece ->
                                    piece.side() != side && attacks(placement, piece, from, king, mistakingDiagonals))
                            .isPresent());
                }))
                .collect(Collectors.toSet());
    }

    /** Pawns attack backwards too. */
    private static boolean attacks(
            Placement placement, Piece piece, Square from, Square king, boolean mistakingDiagonals) {
        int files = king.file() - from.file();
        int ranks = king.rank() - from.rank();
        if (piece.type() == PieceType.PAWN) {
            return Math.abs(files * ranks) == 1;
        }
        if (mistakingDiagonals
                && files == ranks
                && (piece.type() == PieceType.BISHOP || piece.type() == PieceType.QUEEN)) {
            List<Piece> crossing = IntStream.rangeClosed(0, Math.abs(files))
                    .map(step -> step * Integer.signum(files))
                    .mapToObj(step -> placement.at(Square.of(from.file() + step, king.rank() - step)))
                    .flatMap(Optional::stream)
                    .toList();
            if (crossing.contains(piece)) {
                return crossing.size() == 2;
            }
        }
        return Attacks.reaches(placement, piece, from.index(), king.index());
    }
}
