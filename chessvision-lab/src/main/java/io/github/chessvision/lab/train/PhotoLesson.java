package io.github.chessvision.lab.train;

import io.github.chessvision.core.internal.board.ClassifiedBoard;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.nets.bundle.NetInput;
import io.github.chessvision.nets.photo.PhotoClassifier;
import io.github.chessvision.nets.photo.PhotoView;
import io.github.chessvision.opencv.OpenCvRectifier;
import io.github.chessvision.synth.faults.Chance;
import java.util.List;
import java.util.Map;

/** Teaches the photo net what stands on each square, and which squares a hand covers. */
record PhotoLesson(PhotoView view) implements Lesson {
    @Override
    public Map<String, String> descriptor() {
        return Map.of("task", "photo", "view", view == PhotoView.RECTIFIED ? "rectified" : "unwarped");
    }

    @Override
    public List<TrainingSample> plain(String group, Labelled picture) {
        return List.of(sample(group, picture, Reprojection.none(picture.scene())));
    }

    @Override
    public List<TrainingSample> augmented(Labelled picture, Chance chance) {
        Reprojection again = Reprojection.random(picture.scene(), chance);
        return List.of(sample("", new Labelled(again.scene(), List.of()).spoilt(chance), again));
    }

    private TrainingSample sample(String group, Labelled picture, Reprojection camera) {
        BoardCorners found = picture.board().corners();
        SeenBoard board = SeenBoard.of(
                picture.scene().boards().get(0), found.turned(camera.pose(found).turnsToUpright()));
        long outside = ClassifiedBoard.outside(picture.image(), board.corners());
        NetInput input = view.of(picture.image(), board.corners(), camera.pose(board.corners()), new OpenCvRectifier());
        return new TrainingSample(group, input, loss -> {
            for (int cell = 0; cell < 64; cell++) {
                loss.add(
                        "hands",
                        loss.binary(PhotoClassifier.HIDDEN * 64 + cell, (double) (board.hidden() >>> cell & 1), 0.5));
            }
            loss.labels(board.cells(), board.hidden() | outside);
        });
    }
}
