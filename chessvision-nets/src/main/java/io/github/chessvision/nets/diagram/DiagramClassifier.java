package io.github.chessvision.nets.diagram;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.internal.board.SquareColours;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.nets.bundle.LoadedNet;
import io.github.chessvision.nets.bundle.ModelBundle;
import io.github.chessvision.nets.bundle.NetInput;
import io.github.chessvision.nets.internal.Augmentations;
import io.github.chessvision.nets.internal.Logits;
import java.util.function.Function;
import java.util.function.Supplier;

/** Reads a diagram's pieces, marks and coordinates, also where it lies sideways, upside down or in negative. Thread-safe. */
public final class DiagramClassifier implements SquareClassifier, AutoCloseable {
    /** Below these log odds of being a negative, a view with a light first square is taken as it is. */
    private static final double PLAINLY_POSITIVE = -3;

    /** The net takes a dark h1 for a sign of a negative, by these log odds too much; fitted on training and validation art. */
    private static final double NEGATIVE_BIAS = 3;

    private record Inference(NetInput input, DiagramOutput output) {}

    private final LoadedNet net;
    private final Rectifier rectifier;
    private final double temperature;
    private final int size;
    private final int channels;

    /** Creates a classifier whose net, loaded at first use, runs on so many threads. */
    public DiagramClassifier(ModelBundle bundle, Rectifier rectifier, int threads) {
        this.net = new LoadedNet(bundle, "diagram", threads);
        this.rectifier = rectifier;
        this.size = (int) bundle.number("size", DiagramView.SIZE, 36, 2048);
        this.temperature = bundle.temperature();
        this.channels =
                (int) bundle.number("channels", DiagramOutput.HIDDEN, DiagramOutput.HIDDEN, DiagramOutput.CHANNELS);
    }

    @Override
    public BoardEvidence classify(Pixels image, BoardCorners corners) {
        return classify(image, corners, infer(view(image, corners, false, size)), this::infer, temperature);
    }

    /** Returns a classifier that asks a second net too, and takes the mean of the two, unless one pass leaves no doubt. */
    public SquareClassifier backedBy(Supplier<DiagramClassifier> second) {
        return (image, corners) -> {
            Inference first = infer(view(image, corners, false, size));
            DiagramOutput output = first.output();
            if (output.isClear() && output.turnsToUpright() == 0 && !mayBeNegative(image, corners, output)) {
                return output.evidence(temperature);
            }
            DiagramClassifier other = second.get();
            return classify(
                    image,
                    corners,
                    other.joining(first),
                    input -> other.joining(infer(input)),
                    (temperature + other.temperature) / 2);
        };
    }

    private Inference joining(Inference other) {
        return new Inference(other.input(), infer(other.input()).output().meanWith(other.output()));
    }

    private static boolean mayBeNegative(Pixels image, BoardCorners corners, DiagramOutput output) {
        return output.negativeLogOdds() > PLAINLY_POSITIVE || SquareColours.firstCellLight(image, corners) < 0;
    }

    private BoardEvidence classify(
            Pixels image, BoardCorners corners, Inference first, Function<NetInput, Inference> nets, double cooling) {
        Inference seen = first;
        double negativeOdds = seen.output().negativeLogOdds();

        if (mayBeNegative(image, corners, seen.output())) {
            Inference inverted = nets.apply(DiagramView.negative(seen.input()));
            negativeOdds = (negativeOdds - inverted.output().negativeLogOdds()) / 2 - NEGATIVE_BIAS;
            seen = negativeOdds > 0 ? inverted : seen;
        }
        boolean negative = negativeOdds > 0;
        int turns = seen.output().turnsToUpright();
        BoardCorners upright = corners.turned(turns);
        if (turns != 0) {
            seen = nets.apply(view(image, upright, negative, size));
        }
        BoardEvidence evidence;
        if (seen.output().isInDoubt()) {
            seen.output()
                    .blendMirrored(nets.apply(view(image, Augmentations.mirrored(upright), negative, size))
                            .output());
            NetInput compared =
                    size == DiagramView.SIZE ? seen.input() : view(image, upright, negative, DiagramView.SIZE);
            evidence = Likeness.applied(seen.output().evidence(cooling), compared.view());
        } else {
            evidence = seen.output().evidence(cooling);
        }
        return withColoursInDoubt(evidence, Math.abs(negativeOdds)).turned(-turns);
    }

    /** Shares the chance that every piece has the other colour among the pieces, so that the board's confidence bears it. */
    private static BoardEvidence withColoursInDoubt(BoardEvidence evidence, double logOdds) {
        if (logOdds > -PLAINLY_POSITIVE) {
            return evidence;
        }
        int pieces = Math.max(1, evidence.likeliest().differences(Placement.NONE));
        float kept = (float) Math.pow(Logits.sigmoid((float) logOdds), 1.0 / pieces);
        float[] chances = new float[64 * Placement.LABELS];
        for (int cell = 0; cell < 64; cell++) {
            chances[cell * Placement.LABELS] = evidence.probability(cell, Placement.EMPTY);
            for (Piece piece : Piece.ALL) {
                chances[cell * Placement.LABELS + piece.label()] = kept * evidence.probability(cell, piece.label())
                        + (1 - kept)
                                * evidence.probability(
                                        cell,
                                        Piece.of(piece.side().opponent(), piece.type())
                                                .label());
            }
        }
        return evidence.withProbabilities(chances);
    }

    private NetInput view(Pixels image, BoardCorners corners, boolean negative, int side) {
        NetInput input = DiagramView.of(image, corners, rectifier, side);
        return negative ? DiagramView.negative(input) : input;
    }

    private Inference infer(NetInput input) {
        return new Inference(
                input, new DiagramOutput(net.run(input, channels, 8, 8).get(0)));
    }

    @Override
    public void close() {
        net.close();
    }
}
