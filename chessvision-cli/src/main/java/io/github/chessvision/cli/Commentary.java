package io.github.chessvision.cli;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.GameFollower;
import io.github.chessvision.rules.Pgn;
import io.github.chessvision.rules.internal.Rules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What {@code track} says about one board on standard error. */
final class Commentary {
    private final ChessVisionCommand session;
    private final FootageFlags footage;
    private final String board;
    private final boolean live;

    /** The move last told at each ply. */
    private final Map<Integer, String> told = new HashMap<>();

    /**
     * Prepares to comment.
     *
     * @param board what each line begins with, where there are several boards
     * @param live whether each move is told as it is made
     */
    Commentary(ChessVisionCommand session, FootageFlags footage, String board, boolean live) {
        this.session = session;
        this.footage = footage;
        this.board = board;
        this.live = live;
    }

    void on(GameEvent event) {
        if (event instanceof GameEvent.Moved moved) {
            told.put(moved.ply(), numbered(moved.position(), moved.san()));
            tell(told.get(moved.ply()) + (moved.confidence().doubtful() ? " is doubtful" : ""));
        } else if (event instanceof GameEvent.Reassessed again) {
            tell(told.get(again.ply()) + (again.confidence().doubtful() ? " is doubtful" : " is no longer doubtful"));
        } else if (event instanceof GameEvent.GameOver over) {
            onGuesses(over.game());
        } else if (event instanceof GameEvent.Lost lost) {
            note(Pgn.clock(lost.time()) + ": "
                    + lost.illegalMove().map(move -> "illegal move " + move).orElse("no legal moves explain the board")
                    + "; the position seen is " + lost.seen());
        }
    }

    private void tell(String move) {
        if (live) {
            session.err.println(board + move);
        }
    }

    /** Returns a move as a score sheet has it, given the position after it. */
    private static String numbered(Position after, String san) {
        return (after.turn() == Side.BLACK ? after.moveNumber() + ". " : after.moveNumber() - 1 + "... ") + san;
    }

    private void onGuesses(Game game) {
        if (game.start().turnBasis() == Basis.ASSUMED && footage.start == null) {
            note("check the position that a game begins with, since it was read from the picture: " + game.start());
        }
        List<Position> positions = game.positions();
        for (int ply = 1; ply < positions.size(); ply++) {
            Optional<String> doubt = Pgn.doubt(game, ply);
            if (doubt.isPresent()) {
                String when =
                        game.times().isEmpty() ? "" : Pgn.clock(game.times().get(ply - 1)) + ": ";
                String san = Rules.san(positions.get(ply - 1), game.moves().get(ply - 1));
                note(when + numbered(positions.get(ply), san) + ": " + doubt.get());
            }
        }
    }

    /** Sums up a board that was found, once the footage has ended. */
    void atEnd(String input, GameFollower follower) {
        if (follower.games().isEmpty()) {
            session.note(input + ": " + board + "a board was found, but no move was seen");
        }
        if (follower.isMirrored() && footage.mirrored == null) {
            session.note(input + ": " + board + "the footage is a mirror image, to judge by its first position, and the"
                    + " moves are given as they were played; --no-mirrored overrules");
        }
    }

    private void note(String words) {
        session.note(board + words);
    }
}
