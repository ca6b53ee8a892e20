package io.github.chessvision.lab.train;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.lab.net.Net;
import io.github.chessvision.nets.bundle.NetInput;
import io.github.chessvision.synth.MasterGames;
import io.github.chessvision.synth.diagram.DiagramArt;
import io.github.chessvision.synth.diagram.MateDiagrams;
import io.github.chessvision.synth.faults.Chance;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Teaches a net with one output to say mate or not, straight from a small grey diagram. */
final class MateTask implements Task {
    private final Net net;
    private final Path data;
    private final MasterGames games;
    private final MateDiagrams diagrams;
    private final Pool<TrainingSample> pool = new Pool<>(4000, 4, this::drawn);

    MateTask(Net net, Path data) {
        this.net = net;
        this.data = data;
        games = MasterGames.load(data.resolve("pgn/games.pgn"));
        diagrams = new MateDiagrams(games.training(), new DiagramArt(data, DiagramArt.Share.TRAINING));
    }

    @Override
    public Net net() {
        return net;
    }

    @Override
    public Map<String, String> descriptor() {
        return Map.of("task", "mate");
    }

    @Override
    public TrainingSample draw(Chance chance) {
        return pool.next(chance);
    }

    /** A mate stays one when it is mirrored, and when the sides change places. */
    private TrainingSample drawn(Chance chance) {
        boolean mate = chance.of(0.5);
        Placement end = chance.pick(diagrams.placements(mate));
        boolean swapped = chance.of(0.5);
        int mirror = (chance.of(0.5) ? 7 : 0) | (swapped ? 56 : 0);
        Placement varied = Placement.ofLabels(cell -> {
            int label = end.label(cell ^ mirror);
            return swapped && label != Placement.EMPTY
                    ? Piece.ofLabel(label).opposite().label()
                    : label;
        });
        return sample(diagrams.draw(varied, chance), mate);
    }

    @Override
    public List<TrainingSample> validation() {
        MateDiagrams unseen = new MateDiagrams(games.heldBack(), new DiagramArt(data, DiagramArt.Share.VALIDATION));
        Chance chance = new Chance(new SplittableRandom(1));
        return IntStream.range(0, 300)
                .mapToObj(i -> sample(unseen.draw(chance.pick(unseen.placements(i % 2 == 0)), chance), i % 2 == 0))
                .toList();
    }

    private static TrainingSample sample(Pixels diagram, boolean mate) {
        return new TrainingSample("unseen games", new NetInput(diagram), loss -> {
            loss.add("loss", loss.binary(0, mate ? 1 : 0, 1));
            loss.add("wrong", (loss.output[0] > 0) == mate ? 0 : 1);
        });
    }
}
