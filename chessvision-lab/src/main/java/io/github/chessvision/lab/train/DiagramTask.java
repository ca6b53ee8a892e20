package io.github.chessvision.lab.train;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.lab.net.DiagramNet;
import io.github.chessvision.lab.net.Net;
import io.github.chessvision.nets.bundle.NetInput;
import io.github.chessvision.nets.diagram.DiagramOutput;
import io.github.chessvision.nets.diagram.DiagramView;
import io.github.chessvision.opencv.OpenCvRectifier;
import io.github.chessvision.synth.MasterGames;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.Use;
import io.github.chessvision.synth.diagram.DiagramArt;
import io.github.chessvision.synth.diagram.DiagramCapture;
import io.github.chessvision.synth.diagram.DiagramScenes;
import io.github.chessvision.synth.diagram.Drawing;
import io.github.chessvision.synth.diagram.Numbering;
import io.github.chessvision.synth.diagram.TileMosaics;
import io.github.chessvision.synth.faults.CaptureFaults;
import io.github.chessvision.synth.faults.Chance;
import io.github.chessvision.synth.scene.RenderedScenes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Teaches the diagram net, on drawn boards and on mosaics of real squares. */
final class DiagramTask implements Task {
    private static final double PHYSICAL_SHARE = 0.025;

    /** Low, so that doubt does not spread to shaded and poorly photographed diagrams. */
    private static final double DOUBT_WEIGHT = 0.1;

    private record Captured(Drawing drawing, Scene scene) {}

    private final Path data;
    private final boolean thumbnails;
    private final MasterGames games;
    private final Pool<Captured> pool;
    private final Pool<Scene> physical;

    /** With {@code thumbnails}, every board is one of 90 to 160 pixels. */
    DiagramTask(Path data, boolean thumbnails) {
        this.thumbnails = thumbnails;
        this.data = data;
        games = MasterGames.load(data.resolve("pgn/games.pgn"));
        DiagramScenes drawn = new DiagramScenes(
                new DiagramArt(data, DiagramArt.Share.TRAINING),
                random -> random.nextInt(3) == 0 ? games.randomPlacement(random) : DiagramScenes.scattered(random),
                0);
        TileMosaics photographed = TileMosaics.photographed(data, false);
        TileMosaics sites = TileMosaics.ofSites(data, false);
        physical = Pool.of(200, 6, RenderedScenes.load(data, Use.TRAIN, games::randomPlacement));
        pool = new Pool<>(600, 1.5, chance -> {
            if (chance.of(0.05)) {
                return capture(sites.reshuffle(chance.whole(36, 50), chance), false, chance);
            }
            if (chance.of(thumbnails ? 0.96 : 0.85)) {
                boolean coordinates = chance.of(thumbnails ? 0.25 : 0.6);
                return capture(
                        drawn.draw(coordinates ? Numbering.JUMBLED : Numbering.NONE, chance), coordinates, chance);
            }
            TileMosaics tiles = chance.of(0.62) ? photographed : sites;
            return capture(
                    tiles.paint(DiagramScenes.scattered(chance.random()), chance.whole(32, 46), chance), false, chance);
        });
    }

    private Captured capture(Drawing drawing, boolean keepMargin, Chance chance) {
        return new Captured(
                drawing,
                thumbnails
                        ? DiagramCapture.thumbnail(drawing, chance)
                        : DiagramCapture.of(drawing, keepMargin, chance));
    }

    @Override
    public Net net() {
        return new DiagramNet();
    }

    @Override
    public Map<String, String> descriptor() {
        return new DiagramLesson().descriptor();
    }

    @Override
    public TrainingSample draw(Chance chance) {
        if (!thumbnails && chance.of(PHYSICAL_SHARE)) {
            return unreadable(physical.next(chance), chance);
        }
        return sample(
                "drawn", pool.next(chance), chance.of(0.03) ? chance.whole(1, 3) : 0, chance.scale(0.01, 0.09), chance);
    }

    @Override
    public List<TrainingSample> validation() {
        Chance chance = new Chance(new SplittableRandom(1));
        DiagramScenes drawn =
                new DiagramScenes(new DiagramArt(data, DiagramArt.Share.VALIDATION), games::randomHeldBackPlacement, 0);
        TileMosaics photographed = TileMosaics.photographed(data, true);
        TileMosaics sites = TileMosaics.ofSites(data, true);
        List<TrainingSample> samples = new ArrayList<>();
        for (int i = 0; i < (thumbnails ? 600 : 300); i++) {
            samples.add(sample(
                    "unseen art",
                    capture(drawn.draw(Numbering.printedIf(i % 2 == 0), chance), true, chance),
                    0,
                    0.02,
                    chance));
        }
        for (int i = 0; i < 150 && !thumbnails; i++) {
            Drawing mosaic =
                    (i < 100 ? photographed : sites).paint(games.randomHeldBackPlacement(chance.random()), 44, chance);
            samples.add(sample(
                    i < 100 ? "real squares" : "site squares", new Captured(mosaic, mosaic.scene()), 0, 0.02, chance));
        }
        return samples;
    }

    /** A physical board teaches the net to doubt every square, so that a photo taken for a diagram is noticed. */
    private static TrainingSample unreadable(Scene scene, Chance chance) {
        BoardCorners corners =
                Corners.shaken(scene.boards().get(0).corners(), 0.04, chance).turned(chance.whole(0, 3));
        int margin = chance.of(0.6) ? chance.whole(0, 3) : 24;
        int side = 256 + 2 * margin;
        Homography grid = Homography.scaling(32, 32, margin, margin);
        Pixels view = new OpenCvRectifier().warp(scene.image(), grid.inverse().then(corners.gridToImage()), side, side);
        NetInput input = DiagramView.of(
                CaptureFaults.photographed(view, 1.2, chance),
                BoardCorners.of(grid, BoardKind.DIAGRAM),
                new OpenCvRectifier());
        return new TrainingSample("physical", input, loss -> loss.doubt(DOUBT_WEIGHT));
    }

    private static TrainingSample sample(String group, Captured captured, int turns, double error, Chance chance) {
        BoardCorners truth = captured.scene().boards().get(0).corners();
        BoardCorners corners = Corners.shaken(BoardCorners.inAnyOrder(truth.points(), truth.kind()), error, chance);
        return new TrainingSample(
                group,
                DiagramView.of(captured.scene().image(), corners.turned(turns), new OpenCvRectifier()),
                loss -> judge(captured.drawing(), turns, loss));
    }

    private static void judge(Drawing drawing, int turns, Loss loss) {
        DiagramLesson.judge(drawing.cells(), turns, loss);
        for (int cell = 0; cell < 64 && turns == 0 && drawing.marksKnown(); cell++) {
            loss.add(
                    "highlights",
                    loss.binary(DiagramOutput.HIGHLIGHT * 64 + cell, drawing.isHighlighted(cell) ? 1 : 0, 0.5));
            if (cell % 8 == 0 || cell % 8 == 7) {
                loss.choice("coordinates", cell, DiagramOutput.DIGIT, DiagramOutput.GLYPHS, drawing.digit(cell), 0.5);
            }
            if (cell < 8 || cell >= 56) {
                loss.choice("coordinates", cell, DiagramOutput.LETTER, DiagramOutput.GLYPHS, drawing.letter(cell), 0.5);
            }
        }
    }
}
