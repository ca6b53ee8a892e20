package io.github.chessvision.lab.games;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.MoveTracker;
import io.github.chessvision.rules.internal.Rules;
import io.github.chessvision.synth.film.Handling;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Plays a game to a tracker as a faulty classifier would see it. Each ply has a frame or two with an arm over the board
 * and the move half made, then one to three clear frames.
 */
final class SimulatedGame {
    /** The share of squares misread in a frame; half of them are misread alike for as long as they hold the same. */
    static final double MISREAD = 0.03;

    /** The share of positions that no frame shows; never two running, since the order of three plies leaves no trace. */
    private static final double SKIPPED = 0.05;

    /** The share of plies before which another move, or two, are played and taken back. */
    private static final double TAKEN_BACK = 0.02;

    private final MoveTracker tracker;
    private final RandomGenerator random;
    private final double misread;
    private final int turns;
    private final List<GameEvent> events = new ArrayList<>();
    private final int[] held = new int[64];
    private final float[][] lastingMisreads = new float[64][0];
    private int frames;

    private SimulatedGame(MoveTracker tracker, double misread, RandomGenerator random) {
        this.tracker = tracker;
        this.misread = misread;
        this.random = random;
        turns = random.nextInt(4);
        Arrays.fill(held, -1);
    }

    /** Returns the tracker's events for a game seen from a random side. */
    static List<GameEvent> play(Game game, MoveTracker tracker, double misread, RandomGenerator random) {
        SimulatedGame simulation = new SimulatedGame(tracker, misread, random);
        simulation.play(game);
        return simulation.events;
    }

    private void play(Game game) {
        List<Position> positions = game.positions();
        settle(game.start());
        boolean shown = true;
        for (int ply = 0; ply < game.moves().size(); ply++) {
            if (shown && random.nextDouble() < TAKEN_BACK) {
                playAndTakeBack(positions.get(ply), random.nextInt(4) == 0 ? 2 : 1);
            }
            boolean skip = shown && ply < game.moves().size() - 1 && random.nextDouble() < SKIPPED;
            if (shown && !skip) {
                handle(positions.get(ply), game.moves().get(ply));
            }
            if (!skip) {
                settle(positions.get(ply + 1));
            }
            shown = !skip;
        }
        events.addAll(tracker.finish());
    }

    private void playAndTakeBack(Position position, int plies) {
        List<Move> moves = Rules.legalMoves(position);
        if (plies > 0 && !moves.isEmpty()) {
            Move move = moves.get(random.nextInt(moves.size()));
            handle(position, move);
            settle(position.after(move));
            playAndTakeBack(position.after(move), plies - 1);
            settle(position);
        }
    }

    private void handle(Position position, Move move) {
        for (Handling handling : Handling.of(position, move, random.nextBoolean())) {
            // The hand is on its way, so it may leave the square that it has emptied in view.
            Square to = handling.to().orElse(handling.from());
            double along = random.nextDouble();
            double file = handling.from().file()
                    + along * (to.file() - handling.from().file());
            double rank = handling.from().rank()
                    + along * (to.rank() - handling.from().rank());
            long arm = 0;
            for (Square square : Square.ALL) {
                double behind = handling.player() == Side.WHITE ? rank - square.rank() : square.rank() - rank;
                arm |= Math.abs(square.file() - file) < 1.2 && behind > -1 ? 1L << square.index() : 0;
            }
            show(random.nextBoolean() ? handling.lifted() : handling.after(), arm);
        }
    }

    private void settle(Position position) {
        for (int left = random.nextInt(1, 4); left > 0; left--) {
            show(position.placement(), 0);
        }
    }

    private void show(Placement placement, long arm) {
        float[] probabilities = new float[64 * Placement.LABELS];
        float[] hidden = new float[64];
        for (int square = 0; square < 64; square++) {
            int label = placement.label(square);
            if (held[square] != label) {
                held[square] = label;
                lastingMisreads[square] = random.nextDouble() < misread / 2 ? wrong(label) : new float[0];
            }
            float[] reading = lastingMisreads[square].length > 0
                    ? lastingMisreads[square]
                    : random.nextDouble() < misread / 2 ? wrong(label) : right(label);
            if ((arm >>> square & 1) != 0) {
                hidden[square] = random.nextFloat(0.6f, 1);
                reading = right(random.nextBoolean() ? Placement.EMPTY : random.nextInt(Placement.LABELS));
            }
            System.arraycopy(reading, 0, probabilities, square * Placement.LABELS, Placement.LABELS);
        }
        BoardEvidence evidence =
                BoardEvidence.of(probabilities).withHidden(hidden).turned(turns);
        events.addAll(tracker.observe(evidence, Duration.ofMillis(500L * frames++)));
    }

    private float[] right(int label) {
        return reading(label, 0.995 - 0.35 * Math.pow(random.nextDouble(), 4), other(label));
    }

    /** Any other label, an empty square included, is read at 50 to 99%; the true one gets a random part of the rest. */
    private float[] wrong(int label) {
        return reading(other(label), random.nextDouble(0.5, 0.99), label);
    }

    private int other(int label) {
        return (label + random.nextInt(1, Placement.LABELS)) % Placement.LABELS;
    }

    private float[] reading(int first, double probability, int second) {
        double runnerUp = (1 - probability) * random.nextDouble();
        float[] reading = new float[Placement.LABELS];
        Arrays.fill(reading, (float) ((1 - probability - runnerUp) / (Placement.LABELS - 2)));
        reading[first] = (float) probability;
        reading[second] = (float) runnerUp;
        return reading;
    }
}
