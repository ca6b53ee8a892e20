package io.github.chessvision.nets.diagram;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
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

    private record Look(NetInput input, DiagramOutput output) {}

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
        return classify(image, corners, Optional::empty);
    }

    /** Returns a classifier that asks another net too about the boards on which this one is in doubt. */
    public SquareClassifier consulting(Supplier<DiagramClassifier> other) {
        return (image, corners) -> classify(image, corners, () -> Optional.of(other.get()));
    }

    private BoardEvidence classify(Pixels image, BoardCorners corners, Supplier<Optional<DiagramClassifier>> consultant) {
        Look look = look(view(image, corners, false, size));
        double negativeOdds = look.output().negativeLogOdds();
        if (negativeOdds > PLAINLY_POSITIVE || SquareColours.firstCellLight(image, corners) < 0) {
            Look inverted = look(DiagramView.negative(look.input()));
            negativeOdds = (negativeOdds - inverted.output().negativeLogOdds()) / 2;
            look = negativeOdds > 0 ? inverted : look;
        }
        boolean negative = negativeOdds > 0;
        int turns = look.output().turnsToUpright();
        BoardCorners upright = corners.turned(turns);
        if (turns != 0) {
            look = look(view(image, upright, negative, size));
        }
        BoardEvidence evidence;
        if (look.output().isInDoubt()) {
            DiagramOutput output = look.output();
            BoardCorners mirrored = Augmentations.mirrored(upright);
            output.blendMirrored(read(image, mirrored, negative), 2);
            if (output.isInDoubt()) {
                consultant.get().ifPresent(other -> output.blend(other.read(image, upright, negative), 3));
            }
            NetInput compared =
                    size == DiagramView.SIZE ? look.input() : view(image, upright, negative, DiagramView.SIZE);
            evidence = Likeness.applied(look.output().evidence(temperature), compared.view());
        } else {
            evidence = look.output().evidence(temperature);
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

    private DiagramOutput read(Pixels image, BoardCorners corners, boolean negative) {
        return look(view(image, corners, negative, size)).output();
    }

    private Look look(NetInput input) {
        return new Look(input, new DiagramOutput(net.run(input, channels, 8, 8).get(0)));
    }

    @Override
    public void close() {
        net.close();
    }
}
