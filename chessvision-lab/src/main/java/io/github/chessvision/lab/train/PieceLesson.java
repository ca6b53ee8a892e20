package io.github.chessvision.lab.train;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.internal.board.ClassifiedBoard;
import io.github.chessvision.lab.net.PieceNet;
import io.github.chessvision.nets.bundle.NetInput;
import io.github.chessvision.opencv.OpenCvRectifier;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.faults.Chance;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Teaches the piece net what each crop shows, and to give like embeddings to like pieces in two photos of one set. */
final class PieceLesson implements Lesson {
    /** The crops taken of a photo in training. */
    private static final int CROPS = 16;

    /** The crops of one photo, and their labels. */
    private static final class Row {
        final Pixels view;
        final int[] labels;

        Row(Labelled picture, SeenBoard board, Reprojection camera, int[] cells) {
            view = PieceNet.VIEW
                    .of(picture.image(), camera.pose(board.corners()), cells, false, new OpenCvRectifier())
                    .view();
            labels = Arrays.stream(cells).map(board.cells()::label).toArray();
        }
    }

    @Override
    public Map<String, String> descriptor() {
        return Map.of("task", "pieces", "width", "" + PieceNet.VIEW.width(), "height", "" + PieceNet.VIEW.height());
    }

    @Override
    public List<TrainingSample> plain(String group, Labelled picture) {
        SeenBoard board = picture.board();
        long unseen = unseen(picture, board);
        int[] cells = IntStream.range(0, 64)
                .filter(cell -> board.cells().label(cell) != Placement.EMPTY && (unseen >>> cell & 1) == 0)
                .toArray();
        if (cells.length == 0) {
            return List.of();
        }
        Row row = new Row(picture, board, Reprojection.none(picture.scene()), cells);
        return List.of(new TrainingSample(group, new NetInput(row.view), loss -> loss.labels(0, row.labels)));
    }

    @Override
    public List<TrainingSample> augmented(Labelled picture, Chance chance) {
        return List.of(pair(picture.scene(), picture.scene(), chance));
    }

    /** Returns the sample of two photos of one chess set: a row of crops for each. */
    TrainingSample pair(Scene first, Scene second, Chance chance) {
        Row upper = augmented(first, chance);
        Row lower = augmented(second, chance);
        ByteBuffer both = ByteBuffer.allocate(2 * upper.view.rgb().remaining())
                .put(upper.view.rgb())
                .put(lower.view.rgb());
        Pixels view = Pixels.wrapRgb(upper.view.width(), 2 * upper.view.height(), both.array());
        return new TrainingSample("", new NetInput(view), loss -> {
            int half = loss.output.length / 2;
            loss.labels(0, upper.labels);
            loss.labels(half, lower.labels);
            MatchingLoss.Row above = new MatchingLoss.Row(loss, Placement.LABELS * CROPS, upper.labels);
            MatchingLoss.Row below = new MatchingLoss.Row(loss, half + Placement.LABELS * CROPS, lower.labels);
            loss.add("matching", MatchingLoss.of(above, below) + MatchingLoss.of(below, above));
        });
    }

    private static Row augmented(Scene scene, Chance chance) {
        Reprojection camera = Reprojection.random(scene, chance);
        Labelled picture = new Labelled(camera.scene(), List.of()).spoilt(chance);
        SeenBoard board = picture.board();
        long unseen = unseen(picture, board);
        // A weighted draw without replacement.
        double[] waits = new double[64];
        Arrays.setAll(
                waits,
                cell -> chance.random().nextExponential()
                        / ((unseen >>> cell & 1) == 0 ? interest(board.cells(), cell) : 1e-9));
        int[] cells = IntStream.range(0, 64)
                .boxed()
                .sorted(Comparator.comparingDouble(cell -> waits[cell]))
                .limit(CROPS)
                .mapToInt(Integer::intValue)
                .toArray();
        return new Row(picture, board, camera, cells);
    }

    private static long unseen(Labelled picture, SeenBoard board) {
        return board.hidden() | ClassifiedBoard.outside(picture.image(), board.corners());
    }

    /** Pawns teach less than other pieces, and an empty square little, unless pieces stand around it. */
    private static double interest(Placement cells, int cell) {
        if (cells.label(cell) != Placement.EMPTY) {
            return Piece.ofLabel(cells.label(cell)).type() == PieceType.PAWN ? 0.7 : 1;
        }
        long neighbours = IntStream.of(cell - 9, cell - 8, cell - 7, cell - 1, cell + 1, cell + 7, cell + 8, cell + 9)
                .filter(other -> other >= 0 && other < 64 && cells.label(other) != Placement.EMPTY)
                .count();
        return 0.004 + 0.009 * neighbours;
    }
}
