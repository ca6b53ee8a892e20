package io.github.chessvision.rules.track;

import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.internal.Occupant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;

/**
 * How well the frames bear one ply out, whatever other games they would fit.
 *
 * @param arrival the mean probability of the piece's colour on its new square, while it stood there; 0 if never in view
 * @param type that of the piece's type on its new square
 * @param strays the mean number of squares that began to be misread with the ply, in the frames that follow it
 */
record Support(double arrival, double type, double strays) {

    /** So many frames after a ply, and before it, are weighed. */
    private static final int WINDOW = 8;

    /** A frame, with the line that stood in it and the side from which it was seen. */
    private record Shown(Observation frame, History line, Viewpoint view) {

        long mismatches() {
            return frame.from(view).unlike(line.occupancy());
        }

        boolean shows(Square square) {
            return (frame.from(view).visible() >>> square.index() & 1) != 0;
        }

        int label(Square square) {
            return line.position.placement().label(square.index());
        }

        double occupant(Square square) {
            return Occupant.of(label(square)).probability(frame.evidence, view.cell(square.index()));
        }

        double piece(Square square) {
            return frame.evidence.probability(view.cell(square.index()), label(square));
        }
    }

    /** Returns the support of each ply of a line, which is last seen from some viewpoint, in the frames that it spans. */
    static List<Support> of(History line, Viewpoint latest, List<Observation> frames) {
        Shown[] shown = new Shown[frames.size()];
        History standing = line;
        Viewpoint view = latest;
        for (int i = shown.length - 1; i >= 0; i--) {
            while (standing.ply > 0 && standing.time.compareTo(frames.get(i).time) > 0) {
                standing = Objects.requireNonNull(standing.parent());
            }
            view = frames.get(i).viewOf(standing.occupancy(), view);
            shown[i] = new Shown(frames.get(i), standing, view);
        }
        List<Support> supports = new ArrayList<>();
        int first = 0;
        for (History ply : line.plies()) {
            while (first < shown.length && shown[first].line.ply < ply.ply) {
                first++;
            }
            List<Shown> all = Arrays.asList(shown);
            supports.add(of(
                    ply,
                    all.subList(Math.max(0, first - WINDOW), first),
                    all.subList(first, Math.min(shown.length, first + WINDOW))));
        }
        return supports;
    }

    private static Support of(History ply, List<Shown> before, List<Shown> after) {
        Move move = Objects.requireNonNull(ply.move);

        int[] misread = new int[64];
        for (Shown shown : after) {

            for (long squares = shown.mismatches(); squares != 0; squares &= squares - 1) {
                misread[Long.numberOfTrailingZeros(squares)]++;
            }
        }
        // A piece may have been in the air in the last two frames before its move was found.
        long old = 0;
        for (Shown shown : before.subList(0, Math.max(0, before.size() - 2))) {
            old |= shown.mismatches();
        }
        double strays = 0;
        for (int square = 0; square < 64; square++) {
            strays += (old >>> square & 1) == 0 && misread[square] > 1 ? (double) misread[square] / after.size() : 0;
        }
        return new Support(
                mean(ply, move.to(), after, shown -> shown.occupant(move.to())),
                mean(ply, move.to(), after, shown -> shown.piece(move.to())),
                strays);
    }

    /** Returns a mean over the frames that show a square, for as long as it holds what a ply left there. */
    private static double mean(History ply, Square square, List<Shown> frames, ToDoubleFunction<Shown> value) {
        double sum = 0;
        int count = 0;
        for (Shown shown : frames) {
            if (shown.label(square) != ply.position.placement().label(square.index())) {
                break;
            }
            sum += shown.shows(square) ? value.applyAsDouble(shown) : 0;
            count += shown.shows(square) ? 1 : 0;
        }
        return sum / Math.max(1, count);
    }
}
