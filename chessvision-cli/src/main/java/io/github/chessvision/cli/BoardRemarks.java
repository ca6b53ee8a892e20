package io.github.chessvision.cli;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Problem;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.rules.Pgn;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words that mark a board as doubtful or illegal, on standard error and in PGN. */
public final class BoardRemarks {
    private BoardRemarks() {}

    /** Returns the PGN of a game that begins at a board, with the remarks on that board in a tag. */
    public static String pgn(Game game, Reading board) {
        String remarks = Stream.of(doubt(board), illegality(board))
                .flatMap(Optional::stream)
                .collect(Collectors.joining("; "));
        return Pgn.write(remarks.isEmpty() ? game : game.withTags(Map.of("Reading", remarks)));
    }

    /** Returns the words that mark a doubtful board; empty if neither its squares nor its orientation are in doubt. */
    static Optional<String> doubt(Reading board) {
        List<String> doubts = new ArrayList<>();
        if (!board.confident()) {
            doubts.add("doubtful (confidence " + (int) (100 * board.confidence()) + "%)"
                    + (board.doubtfulSquares().isEmpty() ? "" : "; check ")
                    + Batch.names(board.doubtfulSquares()));
        }
        if (board.orientationDoubtful()) {
            doubts.add("orientation doubtful; check which side is White's");
        }
        return doubts.isEmpty() ? Optional.empty() : Optional.of(String.join("; ", doubts));
    }

    /** Returns the words that mark an illegal position; empty if it is legal. */
    static Optional<String> illegality(Reading board) {
        return board.report().legal()
                ? Optional.empty()
                : Optional.of(board.report().problems().stream()
                        .map(Problem::message)
                        .collect(Collectors.joining("; ", "illegal position: ", "")));
    }
}
