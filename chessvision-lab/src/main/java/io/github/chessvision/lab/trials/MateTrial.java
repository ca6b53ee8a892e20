package io.github.chessvision.lab.trials;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.nets.bundle.LoadedNet;
import io.github.chessvision.nets.bundle.ModelBundle;
import io.github.chessvision.nets.bundle.NetInput;
import io.github.chessvision.synth.MasterGames;
import io.github.chessvision.synth.diagram.DiagramArt;
import io.github.chessvision.synth.diagram.MateDiagrams;
import io.github.chessvision.synth.faults.Chance;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Measures how often a 100 x 100 px grey diagram of a game's last position is rightly called mate or not mate. */
@Command(name = "mates", description = "Tells mate from no mate on 100 px grey diagrams in evaluation piece sets.")
public final class MateTrial implements Runnable {
    @Spec
    CommandSpec spec;

    @Option(names = "--data", description = "The data folder. Default: ${DEFAULT-VALUE}.")
    Path data = Path.of("../shared/data");

    @Option(names = "--boards", description = "How many, half of them mates. Default: ${DEFAULT-VALUE}.")
    int boards = 1000;

    @Option(
            names = "--cnn",
            paramLabel = "BUNDLE",
            description = "Score an exported mate-cnn too; both then see held-back games only.")
    @Nullable
    Path cnn;

    @Override
    public void run() {
        MasterGames games = MasterGames.load(data.resolve("pgn/games.pgn"));
        MateDiagrams diagrams = new MateDiagrams(
                cnn == null ? Stream.concat(games.heldBack(), games.training()) : games.heldBack(),
                new DiagramArt(data, DiagramArt.Share.ORDINARY_EVALUATION));
        Chance chance = new Chance(new SplittableRandom(1));
        int right = 0;
        int exact = 0;
        int missed = 0;
        int cnnRight = 0;
        try (ChessVision vision = ChessVision.create();
                LoadedNet direct = cnn == null ? null : new LoadedNet(ModelBundle.open(cnn), "mate", 1)) {
            for (int i = 0; i < boards; i++) {
                boolean mate = i % 2 == 0;
                // With too few mates in the file, some are drawn again in another style.
                List<Placement> pool = diagrams.placements(mate);
                Placement placement = pool.get(i / 2 % pool.size());
                Pixels diagram = diagrams.draw(placement, chance);
                List<Reading> read = vision.read(diagram);
                if (read.isEmpty()) {
                    missed++;
                } else {
                    right += read.get(0).report().checkmate() == mate ? 1 : 0;
                    exact += read.get(0).placement().equals(placement) ? 1 : 0;
                }
                if (direct != null) {
                    cnnRight += (direct.run(new NetInput(diagram)).get(0)[0] > 0) == mate ? 1 : 0;
                }
            }
        }
        PrintWriter out = spec.commandLine().getOut();
        out.println(String.format(
                Locale.ROOT,
                "mate or not: %d of %d right (%.1f%%); %d boards exact; %d not found, counted as wrong; %d different mates",
                right,
                boards,
                100.0 * right / boards,
                exact,
                missed,
                Math.min(diagrams.placements(true).size(), boards / 2)));
        if (cnn != null) {
            out.println(String.format(
                    Locale.ROOT, "%s: %d of %d right (%.1f%%)", cnn, cnnRight, boards, 100.0 * cnnRight / boards));
        }
    }
}
