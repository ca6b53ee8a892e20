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

/** Reads a diagram's pieces, marks and coordinates, also where it lies sideways, upside down or in negative. Thread-safe. */
public final class DiagramClassifier implements SquareClassifier, AutoCloseable {
    /** Below these log odds of being a negative, a view with a light first square is taken as it is. */
    private static final double PLAINLY_POSITIVE = -3;

    /** Log odds against a negative whose first square is light, since its original has a dark h1. */
    private static final double LIGHT_CORNER = 3.5;

    /** Pale-rimmed pieces on a board with a dark h1 look more like a negative to the net than they should. */
    private static final double OVERCONFIDENCE = 2;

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
        Inference seen = infer(view(image, corners, false, size));
        double negativeOdds = seen.output().negativeLogOdds();
        double light = SquareColours.firstCellLight(image, corners);
        if (negativeOdds > PLAINLY_POSITIVE || light < 0) {
            Inference inverted = infer(DiagramView.negative(seen.input()));
            negativeOdds = (negativeOdds - inverted.output().negativeLogOdds()) / 2 - LIGHT_CORNER * (1 + light) / 2;
            seen = negativeOdds > 0 ? inverted : seen;
        }
        boolean negative = negativeOdds > 0;
        int turns = seen.output().turnsToUpright();
        BoardCorners upright = corners.turned(turns);
        if (turns != 0) {
            seen = infer(view(image, upright, negative, size));
        }
        BoardEvidence evidence;
        if (seen.output().isInDoubt()) {
            seen.output()
                    .blendMirrored(infer(view(image, Augmentations.mirrored(upright), negative, size))
                            .output());
            NetInput compared =
                    size == DiagramView.SIZE ? seen.input() : view(image, upright, negative, DiagramView.SIZE);
            evidence = Likeness.applied(seen.output().evidence(temperature), compared.view());
        } else {
            evidence = seen.output().evidence(temperature);
        }
        return withColoursInDoubt(evidence, negative ? negativeOdds / OVERCONFIDENCE : -negativeOdds)
                .turned(-turns);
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
