package io.github.chessvision.lab.train;

import io.github.chessvision.core.detect.PieceBox;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.lab.data.Sample;
import io.github.chessvision.lab.net.BoxNet;
import io.github.chessvision.nets.adapt.DetectorView;
import io.github.chessvision.nets.bundle.NetInput;
import io.github.chessvision.opencv.OpenCvRectifier;
import io.github.chessvision.synth.faults.Chance;
import java.util.List;
import java.util.Map;

/** Teaches {@link BoxNet}: each anchor near the middle of a piece's box gives that box and the piece's class. */
final class BoxLesson implements Lesson {
    private static final int ANCHORS = BoxNet.SIDE * BoxNet.SIDE;

    /** How fast an anchor's score falls with its distance from the middle of a box, in pixels. */
    private static final double SPREAD = 5;

    @Override
    public Map<String, String> descriptor() {
        return Map.of(
                "task",
                "detector",
                "kind",
                "photo",
                "layout",
                "bytes",
                "size",
                Integer.toString(BoxNet.SIZE),
                "view",
                "board",
                "output",
                "logits",
                "classes",
                "P N B R Q K p n b r q k");
    }

    @Override
    public boolean suits(Sample sample) {
        return !sample.boxes().isEmpty();
    }

    @Override
    public List<TrainingSample> plain(String group, Labelled picture) {
        return sample(group, picture, Homography.IDENTITY);
    }

    @Override
    public List<TrainingSample> augmented(Labelled picture, Chance chance) {
        double across = chance.scale(0.88, 1.15) * (chance.of(0.5) ? -1 : 1);
        double down = Math.abs(across) * chance.scale(0.92, 1.08);
        double middle = BoxNet.SIZE / 2.0;
        return sample(
                "",
                picture.spoilt(chance),
                Homography.scaling(
                        across,
                        down,
                        middle * (1 - across) + chance.normal(10),
                        middle * (1 - down) + chance.normal(10)));
    }

    private static List<TrainingSample> sample(String group, Labelled picture, Homography moved) {
        Homography viewToImage = moved.then(DetectorView.BOARD.toImage(
                picture.image(), picture.scene().boards().get(0).corners(), BoxNet.SIZE));
        Pixels view = new OpenCvRectifier().warp(picture.image(), viewToImage, BoxNet.SIZE, BoxNet.SIZE);
        return List.of(new TrainingSample(
                group, new NetInput(view), loss -> judge(picture.boxes(), viewToImage.inverse(), loss)));
    }

    private static void judge(List<PieceBox> boxes, Homography imageToView, Loss loss) {
        double[] scores = new double[loss.output.length];
        for (PieceBox box : boxes) {
            Point first = imageToView.map(box.left(), box.top());
            Point last = imageToView.map(box.right(), box.bottom());
            double[] truth = {
                (first.x() + last.x()) / 2,
                (first.y() + last.y()) / 2,
                Math.abs(last.x() - first.x()),
                last.y() - first.y()
            };
            for (int anchor = 0; anchor < ANCHORS; anchor++) {
                double distance = BoxNet.anchor(anchor).distance(new Point(truth[0], truth[1])) / SPREAD;
                if (distance < 2) {
                    double nearness = Math.min(1, 1.6 * Math.exp(-distance * distance / 2));
                    scores[(BoxNet.BOX + box.piece().label() - 1) * ANCHORS + anchor] = nearness;
                    for (int row = 0; row < BoxNet.BOX; row++) {
                        loss.add("loss", loss.distance(row * ANCHORS + anchor, truth[row], nearness / BoxNet.UNIT));
                    }
                }
            }
        }
        double sum = 0;
        for (int i = BoxNet.BOX * ANCHORS; i < scores.length; i++) {
            sum += loss.binary(i, scores[i], 1);
        }
        loss.add("loss", sum);
    }
}
