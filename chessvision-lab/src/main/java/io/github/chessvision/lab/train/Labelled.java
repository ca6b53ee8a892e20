package io.github.chessvision.lab.train;

import io.github.chessvision.core.detect.PieceBox;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.lab.data.Sample;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.SceneBoard;
import io.github.chessvision.synth.faults.CaptureFaults;
import io.github.chessvision.synth.faults.Chance;
import java.util.List;

/** A picture from a data set, with one board, and its pieces' boxes if the set marks them. */
record Labelled(Scene scene, List<PieceBox> boxes) {
    /** No net sees more detail than squares of this many pixels hold. */
    private static final double LARGEST_SQUARE = 64;

    /** Decodes a sample, and shrinks a large one. */
    static Labelled of(Sample sample, BoardKind kind) {
        Scene scene = sample.scene(kind);
        double scale = LARGEST_SQUARE / scene.boards().get(0).corners().squareSize();
        if (scale >= 1) {
            return new Labelled(scene, sample.boxes());
        }
        return new Labelled(
                CaptureFaults.viewed(
                        scene,
                        Homography.scaling(1 / scale, 1 / scale, 0, 0),
                        (int) (scene.image().width() * scale),
                        (int) (scene.image().height() * scale)),
                sample.boxes().stream()
                        .map(box -> new PieceBox(
                                box.piece(),
                                box.left() * scale,
                                box.top() * scale,
                                box.right() * scale,
                                box.bottom() * scale,
                                box.score()))
                        .toList());
    }

    Pixels image() {
        return scene.image();
    }

    SeenBoard board() {
        return SeenBoard.of(scene.boards().get(0));
    }

    /** Returns the picture as a worse camera would take it, with corners as a locator would find them. */
    Labelled spoilt(Chance chance) {
        SceneBoard board = scene.boards().get(0);
        BoardCorners corners = Corners.shaken(board.corners(), chance.scale(0.012, 0.11), chance);
        return new Labelled(
                new Scene(
                        CaptureFaults.photographed(image(), 0.028 * corners.squareSize(), chance),
                        List.of(new SceneBoard(corners, board.placement(), board.hidden()))),
                boxes);
    }
}
