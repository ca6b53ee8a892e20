package io.github.chessvision.lab.train;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.nets.bundle.NetInput;
import io.github.chessvision.nets.diagram.DiagramOutput;
import io.github.chessvision.nets.diagram.DiagramView;
import io.github.chessvision.opencv.OpenCvRectifier;
import java.util.List;
import java.util.Map;

/** Teaches the diagram net the pieces of an upright diagram, of whose coordinates and highlights nothing is known. */
final class DiagramLesson implements Lesson {
    @Override
    public Map<String, String> descriptor() {
        return Map.of("task", "diagram", "channels", Integer.toString(DiagramOutput.CHANNELS));
    }

    @Override
    public List<TrainingSample> plain(String group, Labelled picture) {
        SeenBoard board = picture.board();
        NetInput input = DiagramView.of(picture.image(), board.corners(), new OpenCvRectifier());
        return List.of(new TrainingSample(group, input, loss -> {
            judge(board.cells(), 0, 0, loss);
            // Whatever art a set has, it is to be read, and as it stands.
            loss.add("negative", loss.binaryOfMean(DiagramOutput.NEGATIVE * 64, 64, 0, 1));
            for (int cell = 0; cell < 64; cell++) {
                loss.add("hidden", loss.binary(DiagramOutput.HIDDEN * 64 + cell, 0, 1));
            }
        }));
    }

    /** A board that lies turned teaches only that it does: the classifier then reads it again, upright. */
    static void judge(Placement cells, long hidden, int turns, Loss loss) {
        if (turns == 0) {
            loss.labels(cells, hidden);
        }
        for (int cell = 0; cell < 64; cell++) {
            if ((hidden >>> cell & 1) != 0) {
                continue;
            }
            if (cells.label(cell) != Placement.EMPTY) {
                loss.choice("turns", Square.turnedIndex(cell, turns), DiagramOutput.TURNS, 4, -turns & 3, 0.3);
            } else if (turns != 0) {
                loss.choice("turns", Square.turnedIndex(cell, turns), 0, Placement.LABELS, Placement.EMPTY, 0.3);
            }
        }
    }
}
