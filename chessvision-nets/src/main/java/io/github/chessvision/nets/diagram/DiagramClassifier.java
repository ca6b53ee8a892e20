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
    private final int size;

    /** Creates a classifier whose net, loaded at first use, runs on so many threads. */
    public DiagramClassifier(ModelBundle bundle, Rectifier rectifier, int threads) {
        this.net = new LoadedNet(bundle, "diagram", threads);
        this.rectifier = rectifier;
        this.size = (int) bundle.number("size", DiagramView.SIZE, 36, 2048);
        this.temperature = bundle.temperature();
    }

    @Override
    public BoardEvidence classify(Pixels image, BoardCorners corners) {
        NetInput input = DiagramView.of(image, corners, rectifier, size);
        DiagramOutput output = read(input);
        int turns = output.turnsToUpright();
        BoardCorners upright = corners.turned(turns);
        if (turns != 0) {
            input = DiagramView.of(image, upright, rectifier, size);
            output = read(input);
        }
        if (!output.isInDoubt()) {
            return output.evidence(temperature).turned(-turns);
        }
        output.blendMirrored(read(DiagramView.of(image, Augmentations.mirrored(upright), rectifier, size)));
        NetInput compared = size == DiagramView.SIZE ? input : DiagramView.of(image, upright, rectifier);
        return Likeness.applied(output.evidence(temperature), compared.view()).turned(-turns);
    }

    private DiagramOutput read(NetInput input) {
        return new DiagramOutput(net.run(input, DiagramOutput.CHANNELS, 8, 8).get(0));
    }

    @Override
    public void close() {
        net.close();
    }
}
