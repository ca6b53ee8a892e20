package io.github.chessvision.nets.photo;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.internal.board.ClassifiedBoard;
import io.github.chessvision.core.internal.geometry.BoardPose;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.nets.bundle.LoadedNet;
import io.github.chessvision.nets.bundle.ModelBundle;
import io.github.chessvision.nets.internal.Augmentations;
import io.github.chessvision.nets.internal.Logits;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Reads the pieces on a physical board, and says which squares a hand or the picture's edge hides. Thread-safe. */
public final class PhotoClassifier implements SquareClassifier, AutoCloseable {
    /** The output channel, after the 13 labels, for a square under a hand. */
    public static final int HIDDEN = Placement.LABELS;

    /** Below this {@linkplain BoardPose#lean lean} a board has no far side, and reads as well sideways. */
    private static final double OVERHEAD = 0.35;

    private final LoadedNet net;
    private final Rectifier rectifier;
    private final PhotoView view;
    private final double temperature;
    private final int size;
    private final int stride;

    /** Creates a classifier whose net, loaded at first use, runs on so many threads. */
    public PhotoClassifier(ModelBundle bundle, Rectifier rectifier, int threads) {
        this.net = new LoadedNet(bundle, "photo", threads);
        this.rectifier = rectifier;
        this.size = (int) bundle.number("size", PhotoView.SIZE, 64, 2048);
        this.stride = (int) bundle.number("stride", PhotoView.STRIDE, 4, 32);
        this.view = bundle.word("view", "rectified", "unwarped").equals("unwarped")
                ? PhotoView.UNWARPED
                : PhotoView.RECTIFIED;
        this.temperature = bundle.temperature();
    }

    @Override
    public BoardEvidence classify(Pixels image, BoardCorners corners) {
        return firstPass(image, corners).augmented().evidence();
    }

    Passes firstPass(Pixels image, BoardCorners corners) {
        return new Passes(image, corners);
    }

    /** The mean of the net's outputs over the passes made so far over one board, which is turned upright for them. */
    final class Passes {
        private final Pixels image;
        private final BoardCorners upright;
        private final int turns;
        private final boolean overhead;
        private final List<float[]> mean;

        private Passes(Pixels image, BoardCorners corners) {
            BoardPose pose = BoardPose.of(corners, image);
            this.image = image;
            turns = pose.turnsToUpright();
            upright = corners.turned(turns);
            overhead = pose.lean() < OVERHEAD;
            mean = run(upright);
        }

        boolean isOverhead() {
            return overhead;
        }

        /** Makes the further passes: mirrored, and from overhead also sideways. */
        Passes augmented() {
            add(Augmentations.mirrored(upright), 2, cell -> cell ^ 7);
            if (overhead) {
                add(upright.turned(1), 3, cell -> Square.turnedIndex(cell, 1));
                add(Augmentations.mirrored(upright.turned(3)), 4, cell -> Square.turnedIndex(cell, 3) ^ 7);
            }
            return this;
        }

        BoardEvidence evidence() {
            float[] hidden = Logits.sigmoidByCell(mean.get(0), HIDDEN);
            long outside = ClassifiedBoard.outside(image, upright);
            for (int cell = 0; cell < 64; cell++) {
                hidden[cell] = (outside >>> cell & 1) == 0 ? hidden[cell] : 1;
            }
            return BoardEvidence.of(Logits.softmaxByCell(mean.get(0), Placement.LABELS, temperature))
                    .withHidden(hidden)
                    .withFeatures(byCell(mean.subList(1, mean.size())))
                    .turned(-turns);
        }

        private void add(BoardCorners corners, int nth, IntUnaryOperator cellInPass) {
            List<float[]> outputs = run(corners);
            for (int i = 0; i < mean.size(); i++) {
                Augmentations.blend(mean.get(i), outputs.get(i), mean.get(i).length / 64, nth, cellInPass);
            }
        }

        private List<float[]> run(BoardCorners corners) {
            return net.run(
                    view.of(image, corners, BoardPose.of(corners, image), rectifier, size, stride), HIDDEN + 1, 8, 8);
        }
    }

    private static float[] byCell(List<float[]> maps) {
        FloatBuffer joined =
                FloatBuffer.allocate(maps.stream().mapToInt(map -> map.length).sum());
        maps.forEach(joined::put);
        float[] byChannel = joined.array();
        int channels = byChannel.length / 64;
        float[] features = new float[byChannel.length];
        for (int i = 0; i < features.length; i++) {
            features[i] = byChannel[i % channels * 64 + i / channels];
        }
        return features;
    }

    @Override
    public void close() {
        net.close();
    }
}
