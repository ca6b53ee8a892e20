package io.github.chessvision.lab.train;

import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.djl.NetInput;
import io.github.chessvision.djl.PhotoClassifier;
import io.github.chessvision.djl.PhotoView;
import io.github.chessvision.lab.faults.Chance;
import io.github.chessvision.opencv.OpenCvRectifier;
import java.util.List;
import java.util.Map;

/** Teaches the photo net what stands on each square, and which squares a hand covers. */
record PhotoLesson(PhotoView view) implements Lesson {
    @Override
    public Map<String, String> descriptor() {
        return Map.of("task", "photo", "view", view == PhotoView.RECTIFIED ? "rectified" : "unwarped");
    }

    @Override
    public List<Example> plain(String group, Labelled picture) {
        return List.of(example(group, picture, Reprojection.none(picture.scene())));
    }

    @Override
    public List<Example> augmented(Labelled picture, Chance chance) {
        Reprojection again = Reprojection.random(picture.scene(), chance);
        return List.of(example("", new Labelled(again.scene(), List.of()).spoilt(chance), again));
    }

    private Example example(String group, Labelled picture, Reprojection camera) {
        BoardCorners found = picture.board().corners();
        SeenBoard board = SeenBoard.of(
                picture.scene().boards().get(0), found.turned(camera.pose(found).turnsToUpright()));
        long outside = PhotoClassifier.cellsOutside(picture.image(), board.corners());
        NetInput input = view.of(picture.image(), board.corners(), camera.pose(board.corners()), new OpenCvRectifier());
        return new Example(group, input, verdict -> {
            for (int cell = 0; cell < 64; cell++) {
                verdict.add(
                        "hands",
                        verdict.binary(
                                PhotoClassifier.HIDDEN * 64 + cell, (double) (board.hidden() >>> cell & 1), 0.5));
            }
            verdict.labels(board.cells(), board.hidden() | outside);
        });
    }
}
