package io.github.chessvision.lab.train;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.internal.geometry.BoardPose;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.lab.net.Net;
import io.github.chessvision.lab.net.PhotoNet;
import io.github.chessvision.lab.net.PieceNet;
import io.github.chessvision.nets.bundle.NetInput;
import io.github.chessvision.nets.photo.PhotoView;
import io.github.chessvision.opencv.OpenCvRectifier;
import io.github.chessvision.synth.faults.Chance;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** A task that needs no art: each square is dark or light, and its label says which. */
record StripeTask(Net net, int side) implements Task {
    @Override
    public TrainingSample draw(Chance chance) {
        Placement cells = Placement.ofLabels(cell -> chance.whole(0, 1));
        int[] argb = IntStream.range(0, side * side)
                .map(i -> 0xFF000000
                        | (cells.label(i / side * 8 / side * 8 + i % side * 8 / side) * 0xC0A080 + chance.whole(0, 60)))
                .toArray();
        Pixels image = Pixels.ofArgb(side, side, argb);
        NetInput input = new NetInput(image);
        BoardCorners corners = BoardCorners.of(Homography.scaling(side / 8.0, side / 8.0, 0, 0), BoardKind.PHOTO);
        if (net instanceof PhotoNet) {
            input = PhotoView.RECTIFIED.of(image, corners, BoardPose.of(corners, image), new OpenCvRectifier());
        } else if (net instanceof PieceNet) {
            input = PieceNet.VIEW.of(
                    image, BoardPose.of(corners, image), new int[] {9, 20, 35}, false, new OpenCvRectifier());
        }
        return new TrainingSample("stripes", input, loss -> loss.labels(cells, 0));
    }

    @Override
    public List<TrainingSample> validation() {
        return List.of(draw(new Chance(new SplittableRandom(9))));
    }

    @Override
    public Map<String, String> descriptor() {
        return Map.of("task", "stripes");
    }
}
