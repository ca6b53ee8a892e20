package io.github.chessvision.lab.train;

import io.github.chessvision.core.detect.TileClassifier;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.nets.bundle.NetInput;
import io.github.chessvision.opencv.OpenCvRectifier;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Teaches one square at a time, on tiles of {@code size} pixels that show {@code margin} squares around it. */
record TileLesson(int size, double margin) implements Lesson {
    @Override
    public Map<String, String> descriptor() {
        return Map.of(
                "task",
                "tiles",
                "layout",
                "bytes",
                "size",
                Integer.toString(size),
                "margin",
                Double.toString(margin),
                "classes",
                "empty P N B R Q K p n b r q k");
    }

    @Override
    public List<TrainingSample> plain(String group, Labelled picture) {
        SeenBoard board = picture.board();
        List<Pixels> tiles =
                TileClassifier.tiles(new OpenCvRectifier(), picture.image(), board.corners(), size, margin);
        return IntStream.range(0, 64)
                .mapToObj(cell -> new TrainingSample(
                        group,
                        new NetInput(tiles.get(cell)),
                        loss -> loss.label(board.cells().label(cell))))
                .toList();
    }
}
