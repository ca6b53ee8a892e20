package io.github.chessvision.lab.games;

import static io.github.chessvision.core.chess.Placement.LABELS;
import static io.github.chessvision.rules.internal.prior.PositionFamily.COUNTS;
import static io.github.chessvision.rules.internal.prior.PositionFamily.GROUPS;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.rules.internal.prior.PositionFamily;
import io.github.chessvision.synth.MasterGames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Fits the decoder's families of positions to games, by hard expectation maximisation. */
final class FamilyFitter {
    private static final int ROUNDS = 14;

    /** Neighbouring plies are nearly alike, so one in this many is used. */
    private static final int PLY_STEP = 4;

    /** The share of all games' mean that is mixed into each family: club games stray from master ones. */
    private static final double STRAYING = 0.04;

    /** The chance given to a label or a count that games never show. */
    private static final double NEVER = 1e-4;

    private final List<Placement> placements = new ArrayList<>();
    private final SplittableRandom random = new SplittableRandom(1);

    FamilyFitter(MasterGames games) {
        games.training().forEach(game -> {
            List<Position> positions = game.positions();
            for (int ply = random.nextInt(PLY_STEP); ply < positions.size(); ply += PLY_STEP) {
                Placement placement = positions.get(ply).placement();
                // Past the opening, either colour may stand as the other does.
                placements.add(ply > 40 && random.nextBoolean() ? coloursSwapped(placement) : placement);
            }
        });
    }

    private static Placement coloursSwapped(Placement placement) {
        return Placement.ofLabels(square -> {
            int label = placement.label(square ^ 56);
            return label == Placement.EMPTY
                    ? label
                    : Piece.of(
                                    Piece.ofLabel(label).side().opponent(),
                                    Piece.ofLabel(label).type())
                            .label();
        });
    }

    List<PositionFamily> fit(int families) {
        double[] mean = squares(placements);
        List<List<Placement>> members = IntStream.range(0, families)
                .mapToObj(family -> List.of(placements.get(random.nextInt(placements.size()))))
                .toList();
        for (int round = 0; round < ROUNDS; round++) {
            double straying = round == 0 ? 0.7 : STRAYING;
            members = assign(members.stream()
                    .map(family -> smoothed(squares(family), mean, straying))
                    .toList());
        }
        double[] meanCounts = counts(placements);
        return members.stream()
                .map(family -> new PositionFamily(
                        (double) family.size() / placements.size(),
                        smoothed(squares(family), mean, STRAYING),
                        smoothed(counts(family), meanCounts, STRAYING)))
                .toList();
    }

    private List<List<Placement>> assign(List<double[]> families) {
        float[][] logs = new float[64 * LABELS][families.size()];
        List<List<Placement>> members = new ArrayList<>();
        for (int family = 0; family < families.size(); family++) {
            members.add(new ArrayList<>());
            for (int i = 0; i < logs.length; i++) {
                logs[i][family] = (float) Math.log(families.get(family)[i]);
            }
        }
        for (Placement placement : placements) {
            float[] fits = new float[families.size()];
            for (int square = 0; square < 64; square++) {
                float[] row = logs[square * LABELS + placement.label(square)];
                for (int family = 0; family < fits.length; family++) {
                    fits[family] += row[family];
                }
            }
            int best = 0;
            for (int family = 1; family < fits.length; family++) {
                best = fits[family] > fits[best] ? family : best;
            }
            members.get(best).add(placement);
        }
        members.removeIf(List::isEmpty);
        return members;
    }

    private static double[] squares(List<Placement> family) {
        double[] shares = new double[64 * LABELS];
        for (Placement placement : family) {
            for (int square = 0; square < 64; square++) {
                shares[square * LABELS + placement.label(square)] += 1.0 / family.size();
            }
        }
        return shares;
    }

    private static double[] counts(List<Placement> family) {
        double[] shares = new double[GROUPS * COUNTS];
        for (Placement placement : family) {
            int[] counts = PositionFamily.countsOf(placement);
            for (int group = 0; group < GROUPS; group++) {
                shares[group * COUNTS + counts[group]] += 1.0 / family.size();
            }
        }
        return shares;
    }

    private static double[] smoothed(double[] shares, double[] mean, double straying) {
        double[] smoothed = new double[shares.length];
        Arrays.setAll(smoothed, i -> (1 - straying) * shares[i] + straying * mean[i] + NEVER);
        return smoothed;
    }
}
