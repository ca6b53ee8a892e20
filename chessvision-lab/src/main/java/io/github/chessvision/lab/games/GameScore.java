package io.github.chessvision.lab.games;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.lab.eval.Share;
import io.github.chessvision.rules.internal.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * How a game was followed, against what was played.
 *
 * @param played the plies that were played, illegal ones included
 * @param found the plies of all the games told, with the illegal moves between them
 * @param start what the first game told began with
 * @param games how many games were told
 * @param reported the illegal moves at which a game was broken off
 */
record GameScore(Game played, List<Move> found, Placement start, int games, List<Move> reported) {
    /** Scores the events of some footage. */
    static GameScore of(Game played, List<GameEvent> events) {
        List<Move> found = new ArrayList<>();
        List<Move> reported = new ArrayList<>();
        Placement start = played.start().placement();
        int games = 0;
        Optional<Move> illegal = Optional.empty();
        GameEvent previous = null;
        for (GameEvent event : events) {
            if (event instanceof GameEvent.Lost lost) {
                illegal = lost.illegalMove();
            } else if (event instanceof GameEvent.GameOver over) {
                found.addAll(over.game().moves());
                start = games == 0 ? over.game().start().placement() : start;
                games++;
            } else if (event instanceof GameEvent.Recovered && previous instanceof GameEvent.GameOver) {
                illegal.ifPresent(found::add);
                illegal.ifPresent(reported::add);
            }
            previous = event;
        }
        return new GameScore(played, found, start, games, reported);
    }

    /** Returns the played moves that the rules forbid. */
    List<Move> illegal() {
        List<Position> positions = played.positions();
        return IntStream.range(0, played.moves().size())
                .filter(ply -> !Rules.legalMoves(positions.get(ply))
                        .contains(played.moves().get(ply)))
                .mapToObj(played.moves()::get)
                .toList();
    }

    /** Returns whether the start and every ply were found and no other, with breaks at illegal moves alone. */
    boolean exact() {
        return start.equals(played.start().placement())
                && found.equals(played.moves())
                && (games == 1 || (reported.equals(illegal()) && !reported.isEmpty()));
    }

    /** Returns the plies in the longest common subsequence, out of those played and those found beyond it. */
    Share plies() {
        int[] lengths = new int[found.size() + 1];
        for (Move move : played.moves()) {
            int diagonal = 0;
            for (int i = 1; i < lengths.length; i++) {
                int above = lengths[i];
                lengths[i] = move.equals(found.get(i - 1)) ? diagonal + 1 : Math.max(above, lengths[i - 1]);
                diagonal = above;
            }
        }
        int common = lengths[found.size()];
        return new Share(common, played.moves().size() + found.size() - common);
    }

    /** Returns where the plies found first part from those played. */
    String firstFault() {
        if (!start.equals(played.start().placement())) {
            return "start: played " + played.start().placement() + ", found " + start;
        }
        int ply = 0;
        while (ply < Math.min(found.size(), played.moves().size())
                && found.get(ply).equals(played.moves().get(ply))) {
            ply++;
        }
        return "ply " + (ply + 1) + ": played " + next(played.moves(), ply) + ", found " + next(found, ply) + ", in "
                + games + " game(s)";
    }

    private static List<Move> next(List<Move> moves, int from) {
        return moves.subList(from, Math.min(moves.size(), from + 4));
    }
}
