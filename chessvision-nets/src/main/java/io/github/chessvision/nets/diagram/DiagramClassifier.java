package io.github.chessvision.nets.diagram;

import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.nets.bundle.LoadedNet;
import io.github.chessvision.nets.bundle.ModelBundle;
import io.github.chessvision.nets.bundle.NetInput;
import io.github.chessvision.nets.internal.Augmentations;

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
        NetInput input = DiagramView.of(image, corners, rectifier);
        DiagramOutput output = read(input);
        int turns = output.turnsToUpright();
        BoardCorners upright = corners.turned(turns);
        if (turns != 0) {
            input = DiagramView.of(image, upright, rectifier);
            output = read(input);
        }
        if (!output.isInDoubt()) {
            return output.evidence(temperature).turned(-turns);
        }
        output.blendMirrored(read(DiagramView.of(image, Augmentations.mirrored(upright), rectifier)));
        return Likeness.applied(output.evidence(temperature), input.view()).turned(-turns);
    }

    private DiagramOutput read(NetInput input) {
        return new DiagramOutput(net.run(input, DiagramOutput.CHANNELS, 8, 8).get(0));
    }

    @Override
    public void close() {
        net.close();
    }
}
