package io.github.chessvision.rules.decode;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.decode.DecodingHints;
import io.github.chessvision.core.locate.BoardKind;
import java.util.Arrays;

/** What all but the position says of a board's quarter turns: the user, coordinates, highlights, colours and custom. */
final class Orientation {
    /** Log odds against a diagram showing Black's view; set on training games and random placements. */
    private static final double BLACK_VIEW = 3.0;

    /** The same for a game on a screen, where players and sites turn the board. */
    private static final double BLACK_VIEW_OF_GAME_ON_SCREEN = 0.4;

    /** Log odds for the orientation in which highlights show a move, against one in which they show none. */
    private static final double SHOWS_MOVE = 4.5;

    /** Log odds against a physical board being set up with a dark square at each player's right. */
    private static final double SIDEWAYS = 2.4;

    /** Log odds that break ties in photos for White being nearest. */
    private static final double WHITE_NEAR = 0.3;

    /** The lead in turn score from which coordinates count as seen. */
    private static final double SEEN_LEAD = 2.0;

    /** The most log odds that a position can set against printed coordinates. */
    private static final double POSITION_LIMIT = 8;

    private final BoardEvidence evidence;
    private final boolean given;
    private final double onScreen;
    private final double[] logPriors = new double[4];

    /** The chosen turns, how they are known, and the chance that they are right. */
    record Choice(int quarterTurns, Basis basis, double confidence) {}

    Orientation(BoardEvidence evidence, DecodingHints hints) {
        this.evidence = evidence;
        given = hints.quarterTurns().isPresent();
        onScreen = given || hints.kind() == BoardKind.PHOTO ? 0 : Math.max(0, Math.min(1, evidence.onScreen()));
        Arrays.setAll(logPriors, turns -> logPrior(turns, hints));
    }

    private double logPrior(int turns, DecodingHints hints) {
        if (given) {
            return turns == hints.quarterTurns().getAsInt() ? 0 : Double.NEGATIVE_INFINITY;
        }
        double score = Math.max(-100, evidence.turnScore(turns) - bestScoreBut(-1));
        if (hints.kind() == BoardKind.PHOTO) {
            double light = Math.max(-1, Math.min(1, 2 * hints.firstCellLight()));
            return score + (turns % 2 == 0 ? light : -light) * SIDEWAYS / 2 + (turns == 0 ? WHITE_NEAR : 0);
        }
        if (turns % 2 == 1 && Math.max(evidence.turnScore(0), evidence.turnScore(2)) > bestScoreBut(-1) - SEEN_LEAD) {
            return Double.NEGATIVE_INFINITY;
        }
        return score - (turns == 0 ? 0 : BLACK_VIEW);
    }

    private double bestScoreBut(int excluded) {
        double best = -Float.MAX_VALUE;
        for (int turns = 0; turns < 4; turns++) {
            best = turns == excluded ? best : Math.max(best, evidence.turnScore(turns));
        }
        return best;
    }

    /** Returns the chance of so many turns, before the position is looked at. */
    double prior(int turns) {
        return share(logPriors, turns);
    }

    /** Returns by what factor a game is likelier to be shown so than {@link #prior} says, which holds for studies. */
    double gameFactor(int turns) {
        double usual = whiteView(BLACK_VIEW);
        double forGame = usual + onScreen * (whiteView(BLACK_VIEW_OF_GAME_ON_SCREEN) - usual);
        return turns == 0 ? forGame / usual : turns == 2 ? (1 - forGame) / (1 - usual) : 1;
    }

    private static double whiteView(double logOdds) {
        return 1 / (1 + Math.exp(-logOdds));
    }

    /** Chooses the turns for what stands in the cells, given the log odds of that position under each. */
    Choice choose(Placement cells, double[] positionLogOdds) {
        double floor = Arrays.stream(positionLogOdds).max().orElseThrow() - POSITION_LIMIT;
        double[] scores = new double[4];
        boolean[] showsMove = new boolean[4];
        int best = 0;
        for (int turns = 0; turns < 4; turns++) {
            showsMove[turns] = prior(turns) > 0 && Highlights.showMove(cells.turned(turns), evidence.turned(turns));
            scores[turns] =
                    logPriors[turns] + Math.max(floor, positionLogOdds[turns]) + (showsMove[turns] ? SHOWS_MOVE : 0);
            best = scores[turns] > scores[best] ? turns : best;
        }
        boolean seen =
                evidence.turnScore(best) > bestScoreBut(best) + SEEN_LEAD || (showsMove[best] && !showsMove[best ^ 2]);
        return new Choice(best, given ? Basis.GIVEN : seen ? Basis.SEEN : Basis.ASSUMED, share(scores, best));
    }

    private static double share(double[] logs, int index) {
        double sum = 0;
        for (double log : logs) {
            sum += Math.exp(log - logs[index]);
        }
        return Double.isInfinite(logs[index]) ? 0 : 1 / sum;
    }
}
