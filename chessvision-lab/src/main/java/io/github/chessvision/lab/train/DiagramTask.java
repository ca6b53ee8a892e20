package io.github.chessvision.lab.train;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.djl.DiagramOutput;
import io.github.chessvision.djl.DiagramView;
import io.github.chessvision.djl.NetInput;
import io.github.chessvision.lab.data.Scene;
import io.github.chessvision.lab.data.Use;
import io.github.chessvision.lab.diagram.DiagramArt;
import io.github.chessvision.lab.diagram.DiagramCapture;
import io.github.chessvision.lab.diagram.DiagramScenes;
import io.github.chessvision.lab.diagram.Drawing;
import io.github.chessvision.lab.diagram.Numbering;
import io.github.chessvision.lab.diagram.TileMosaics;
import io.github.chessvision.lab.faults.CaptureFaults;
import io.github.chessvision.lab.faults.Chance;
import io.github.chessvision.lab.games.MasterGames;
import io.github.chessvision.lab.net.DiagramNet;
import io.github.chessvision.lab.net.Net;
import io.github.chessvision.lab.scene.RenderedScenes;
import io.github.chessvision.opencv.OpenCvRectifier;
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
    public Example draw(Chance chance) {
        if (!thumbnails && chance.of(PHYSICAL_SHARE)) {
            return unreadable(physical.next(chance), chance);
        }
        return example(
                "drawn", pool.next(chance), chance.of(0.03) ? chance.whole(1, 3) : 0, chance.scale(0.01, 0.09), chance);
    }

    @Override
    public List<Example> validation() {
        Chance chance = new Chance(new SplittableRandom(1));
        DiagramScenes drawn =
                new DiagramScenes(new DiagramArt(data, DiagramArt.Share.VALIDATION), games::randomHeldBackPlacement, 0);
        TileMosaics photographed = TileMosaics.photographed(data, true);
        TileMosaics sites = TileMosaics.ofSites(data, true);
        List<Example> examples = new ArrayList<>();
        for (int i = 0; i < (thumbnails ? 600 : 300); i++) {
            examples.add(example(
                    "unseen art",
                    capture(drawn.draw(Numbering.printedIf(i % 2 == 0), chance), true, chance),
                    0,
                    0.02,
                    chance));
        }
        for (int i = 0; i < 150 && !thumbnails; i++) {
            Drawing mosaic =
                    (i < 100 ? photographed : sites).paint(games.randomHeldBackPlacement(chance.random()), 44, chance);
            examples.add(example(
                    i < 100 ? "real squares" : "site squares", new Captured(mosaic, mosaic.scene()), 0, 0.02, chance));
        }
        return examples;
    }

    /** A physical board teaches the net to doubt every square, so that a photo taken for a diagram is noticed. */
    private static Example unreadable(Scene scene, Chance chance) {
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
        return new Example("physical", input, verdict -> verdict.doubt(DOUBT_WEIGHT));
    }

    private static Example example(String group, Captured captured, int turns, double error, Chance chance) {
        BoardCorners truth = captured.scene().boards().get(0).corners();
        BoardCorners corners = Corners.shaken(BoardCorners.inAnyOrder(truth.points(), truth.kind()), error, chance);
        return new Example(
                group,
                DiagramView.of(captured.scene().image(), corners.turned(turns), new OpenCvRectifier()),
                verdict -> judge(captured.drawing(), turns, verdict));
    }

    private static void judge(Drawing drawing, int turns, Verdict verdict) {
        DiagramLesson.judge(drawing.cells(), turns, verdict);
        for (int cell = 0; cell < 64 && turns == 0 && drawing.marksKnown(); cell++) {
            verdict.add(
                    "highlights",
                    verdict.binary(DiagramOutput.HIGHLIGHT * 64 + cell, drawing.isHighlighted(cell) ? 1 : 0, 0.5));
            if (cell % 8 == 0 || cell % 8 == 7) {
                verdict.choice(
                        "coordinates", cell, DiagramOutput.DIGIT, DiagramOutput.GLYPHS, drawing.digit(cell), 0.5);
            }
            if (cell < 8 || cell >= 56) {
                verdict.choice(
                        "coordinates", cell, DiagramOutput.LETTER, DiagramOutput.GLYPHS, drawing.letter(cell), 0.5);
            }
        }
    }
}
