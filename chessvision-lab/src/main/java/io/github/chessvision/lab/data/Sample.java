package io.github.chessvision.lab.data;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.detect.PieceBox;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.SceneBoard;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * One labelled picture. It is decoded when asked for, and not kept.
 *
 * @param name the file within its set, with {@code #N} after it for a frame
 * @param labels its boards; empty if it has none
 * @param boxes its pieces, where the set marks them
 */
public record Sample(String name, Supplier<Pixels> source, List<Label> labels, List<PieceBox> boxes, String note) {
    /** The note on a board that was put together from single tiles. */
    static final String MOSAIC = "mosaic of tiles";

    private static final Pattern PERSON = Pattern.compile("\\b(hand|head)\\b");

    public Sample {
        labels = List.copyOf(labels);
        boxes = List.copyOf(boxes);
    }

    /** Returns a sample of a picture that is already drawn. */
    public static Sample of(String name, Scene scene) {
        List<Label> labels = scene.boards().stream()
                .map(board -> new Label(board.placement(), true, board.corners().points()))
                .toList();
        boolean hand = scene.boards().stream().anyMatch(board -> board.hidden() != 0);
        return new Sample(name, scene::image, labels, List.of(), hand ? "hand" : "");
    }

    public Sample named(String other) {
        return new Sample(other, source, labels, boxes, note);
    }

    /** Returns whether the picture was put together from single tiles, and so has no board to find. */
    public boolean isMosaic() {
        return note.equals(MOSAIC);
    }

    public Pixels image() {
        return source.get();
    }

    /** Returns the position on its first board, if that is known. */
    public Optional<Placement> placement() {
        return labels.stream().findFirst().flatMap(Label::placement);
    }

    /** Returns whether the note says that a hand or a head is over the board. */
    public boolean isObstructed() {
        return PERSON.matcher(note).find();
    }

    /** Returns whether every board's corners are known. */
    public boolean hasCorners() {
        return labels.stream().noneMatch(label -> label.corners().isEmpty());
    }

    /** Decodes the picture, whose corners must be known. */
    public Scene scene(BoardKind kind) {
        return new Scene(
                image(),
                labels.stream()
                        .map(label -> new SceneBoard(new BoardCorners(label.corners(), kind), label.placement(), 0))
                        .toList());
    }
}
