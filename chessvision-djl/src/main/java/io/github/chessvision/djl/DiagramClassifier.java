package io.github.chessvision.djl;

import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.locate.BoardCorners;

/** Reads a diagram's pieces, highlights and coordinates, also where it lies sideways or upside down. Thread-safe. */
public final class DiagramClassifier implements SquareClassifier, AutoCloseable {
    private final LoadedNet net;
    private final Rectifier rectifier;
    private final double temperature;

    /** Creates a classifier whose net, loaded at first use, runs on so many threads. */
    public DiagramClassifier(ModelBundle bundle, Rectifier rectifier, int threads) {
        this.net = new LoadedNet(bundle, "diagram", threads);
        this.rectifier = rectifier;
        this.temperature = bundle.temperature();
    }

    @Override
    public BoardEvidence classify(Pixels image, BoardCorners corners) {
        DiagramOutput output = read(image, corners);
        int turns = output.turnsToUpright();
        BoardCorners upright = corners.turned(turns);
        if (turns != 0) {
            output = read(image, upright);
        }
        if (output.isInDoubt()) {
            output.blendMirrored(read(image, Looks.mirrored(upright)));
        }
        return output.evidence(temperature).turned(-turns);
    }

    private DiagramOutput read(Pixels image, BoardCorners corners) {
        return new DiagramOutput(net.run(DiagramView.of(image, corners, rectifier), DiagramOutput.CHANNELS, 8, 8)
                .get(0));
    }

    @Override
    public void close() {
        net.close();
    }
}
