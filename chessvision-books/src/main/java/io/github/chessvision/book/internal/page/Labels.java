package io.github.chessvision.book.internal.page;

import io.github.chessvision.core.chess.Side;
import java.util.List;
import java.util.Optional;

/**
 * What the text around a board says of it.
 *
 * @param number its printed number
 * @param caption its caption, without the number
 * @param players the players that the caption names
 * @param event the event or source
 * @param task what is to be done
 * @param stated the side to move, by the caption's words
 * @param signed the side to move, by a sign
 * @param implied the side to move, by the page's heading or the prose nearby
 * @param moves the texts above and below that hold moves
 */
public record Labels(
        Optional<String> number,
        String caption,
        Optional<Players> players,
        Optional<String> event,
        Optional<String> task,
        Optional<Side> stated,
        Optional<Side> signed,
        Optional<Side> implied,
        List<String> moves) {
    Labels orNumbered(int inferred) {
        return new Labels(
                number.or(() -> Optional.of(Integer.toString(inferred))),
                caption,
                players,
                event,
                task,
                stated,
                signed,
                implied,
                moves);
    }
}
