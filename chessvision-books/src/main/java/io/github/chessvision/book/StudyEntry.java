package io.github.chessvision.book;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.read.Reading;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One diagram of a book, with what the book says of it.
 *
 * @param board the board, whose position has the book's move number
 * @param page its page, counted from 1
 * @param index its place on the page, counted from 1
 * @param caption its labels
 * @param moves the main line that the text gives from it; every move is legal
 */
public record StudyEntry(Reading board, int page, int index, Caption caption, List<Move> moves) {
    /** Copies the moves. */
    public StudyEntry {
        moves = List.copyOf(moves);
    }

    /** Returns the entry as a game for {@code Pgn.write}, under a title that is its event if the book names none. */
    public Game game(String title) {
        // Where no players are named, these tags serve the programs that list entries by them.
        String name = caption.number().map(number -> "Diagram " + number).orElse("Board " + index);
        Map<String, String> tags = new LinkedHashMap<>();
        tags.put("Event", caption.event().orElse(title));
        tags.put("White", caption.white().orElse(name));
        tags.put("Black", caption.black().orElse("Page " + page));
        tags.put(
                "ChapterName",
                Stream.of(
                                Optional.of(caption.number().isPresent() ? name : "Page " + page + ", board " + index),
                                caption.white()
                                        .map(white ->
                                                white + " - " + caption.black().orElse("?")),
                                caption.task())
                        .flatMap(Optional::stream)
                        .collect(Collectors.joining(": ")));
        tags.put("Page", Integer.toString(page));
        caption.number().ifPresent(number -> tags.put("Number", number));
        caption.text().ifPresent(text -> tags.put("Caption", text));
        caption.task().ifPresent(task -> tags.put("Task", task));
        if (board.position().turnBasis() == Basis.ASSUMED) {
            tags.put("Turn", "assumed");
        }
        return Game.of(board.position(), moves).withTags(tags);
    }
}
