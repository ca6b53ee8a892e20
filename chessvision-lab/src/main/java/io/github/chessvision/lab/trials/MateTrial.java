package io.github.chessvision.lab.trials;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.lab.data.Scene;
import io.github.chessvision.lab.diagram.DiagramArt;
import io.github.chessvision.lab.diagram.DiagramPainter;
import io.github.chessvision.lab.faults.Chance;
import io.github.chessvision.lab.games.MasterGames;
import io.github.chessvision.opencv.OpenCvRectifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Measures how often a 100 x 100 px grey diagram of a game's last position is rightly called mate or not mate. */
@Command(name = "mates", description = "Tells mate from no mate on 100 px grey diagrams in evaluation piece sets.")
public final class MateTrial implements Runnable {
    private static final int SIDE = 100;

    @Spec
    CommandSpec spec;

    @Option(names = "--data", description = "The data folder. Default: ${DEFAULT-VALUE}.")
    Path data = Path.of("../shared/data");

    @Option(names = "--boards", description = "How many, half of them mates. Default: ${DEFAULT-VALUE}.")
    int boards = 1000;

    @Override
    public void run() {
        MasterGames games = MasterGames.load(data.resolve("pgn/games.pgn"));
        DiagramPainter painter = new DiagramPainter(new DiagramArt(data, DiagramArt.Share.ORDINARY_EVALUATION));
        Chance chance = new Chance(new SplittableRandom(1));
        try (ChessVision vision = ChessVision.create()) {
            List<Position> mates = new ArrayList<>();
            List<Position> others = new ArrayList<>();
            var rest = Stream.concat(games.heldBack(), games.training()).map(Game::end).iterator();
            while (rest.hasNext() && Math.min(mates.size(), others.size()) < boards / 2) {
                Position end = rest.next();
                (vision.explain(end).checkmate() ? mates : others).add(end);
            }
            int right = 0;
            int exact = 0;
            int missed = 0;
            for (int i = 0; i < boards; i++) {
                boolean mate = i % 2 == 0;
                // With too few mates in the file, some are drawn again in another style.
                List<Position> pool = mate ? mates : others;
                Position position = pool.get(i / 2 % pool.size());
                DiagramPainter.Order order = new DiagramPainter.Order(false, false, false, false, 40);
                List<Reading> read = vision.read(thumbnail(painter.paint(position.placement(), order, chance).scene()));
                if (read.isEmpty()) {
                    missed++;
                } else {
                    right += read.get(0).report().checkmate() == mate ? 1 : 0;
                    exact += read.get(0).placement().equals(position.placement()) ? 1 : 0;
                }
            }
            spec.commandLine()
                    .getOut()
                    .println(String.format(
                            Locale.ROOT,
                            "mate or not: %d of %d right (%.1f%%); %d boards exact; %d not found, counted as wrong;"
                                    + " %d different mates",
                            right, boards, 100.0 * right / boards, exact, missed, Math.min(mates.size(), boards / 2)));
        }
    }

    private static Pixels thumbnail(Scene scene) {
        Homography toScene = Homography.scaling(8.0 / SIDE, 8.0 / SIDE, 0, 0)
                .then(scene.boards().get(0).corners().gridToImage());
        int[] argb = new OpenCvRectifier().warp(scene.image(), toScene, SIDE, SIDE).toArgb();
        for (int i = 0; i < argb.length; i++) {
            int grey = (299 * (argb[i] >> 16 & 255) + 587 * (argb[i] >> 8 & 255) + 114 * (argb[i] & 255)) / 1000;
            argb[i] = 0xFF000000 | grey * 0x010101;
        }
        return Pixels.ofArgb(SIDE, SIDE, argb);
    }
}
