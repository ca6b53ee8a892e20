package io.github.chessvision.cli;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.GameFollower;
import io.github.chessvision.rules.Pgn;
import java.util.Collections;

/** What {@code track} says about one board on standard error. */
final class Commentary {
    private final ChessVisionCommand session;
    private final FootageFlags footage;
    private final String board;
    private final boolean live;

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
        if (event instanceof GameEvent.Moved moved && live) {
            session.err.println(board + numbered(moved.position(), moved.san()));
        } else if (event instanceof GameEvent.GameOver over) {
            onGuesses(over.game());
        } else if (event instanceof GameEvent.Lost lost) {
            note(Pgn.clock(lost.time()) + ": "
                    + lost.illegalMove().map(move -> "illegal move " + move).orElse("no legal moves explain the board")
                    + "; the position seen is " + lost.seen());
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
        game.times().stream()
                .distinct()
                .filter(time -> Collections.frequency(game.times(), time) > 2)
                .forEach(time -> note(Pgn.clock(time) + ": several moves were made out of sight; check their order"));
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
