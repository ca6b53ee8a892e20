package io.github.chessvision.lab.train;

import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.lab.data.DataSet;
import io.github.chessvision.lab.data.Split;
import io.github.chessvision.lab.net.DiagramNet;
import io.github.chessvision.lab.net.Net;
import io.github.chessvision.nets.bundle.NetInput;
import io.github.chessvision.nets.diagram.DiagramOutput;
import io.github.chessvision.nets.diagram.DiagramView;
import io.github.chessvision.opencv.OpenCvRectifier;
import io.github.chessvision.synth.MasterGames;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.Use;
import io.github.chessvision.synth.diagram.Alteration;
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
import java.util.Set;
import java.util.SplittableRandom;

/** Teaches the diagram net, on drawn boards and on mosaics of real squares. */
final class DiagramTask implements Task {
    private static final double PHYSICAL_SHARE = 0.015;
    private static final double PHONE_SHARE = 0.015;

    /** Low, so that doubt does not spread to shaded and poorly photographed diagrams. */
    private static final double DOUBT_WEIGHT = 0.1;

    /** One answer for a board, which changes the colour of every piece. */
    private static final double NEGATIVE_WEIGHT = 6;

    private record Captured(Drawing drawing, Scene scene) {}

    private final Path data;
    private final DiagramNet net;
    private final double thumbnailShare;
    private final MasterGames games;
    private final Pool<Captured> pool;
    private final Pool<Scene> physical;
    private final List<Scene> phone;

    /** @param thumbnailShare the share of boards that are of 90 to 160 pixels */
    DiagramTask(Path data, DiagramNet net, double thumbnailShare) {
        this.thumbnailShare = thumbnailShare;
        this.net = net;
        this.data = data;
        games = MasterGames.load(data.resolve("pgn/games.pgn"));
        DiagramScenes drawn = new DiagramScenes(
                new DiagramArt(data, DiagramArt.Share.TRAINING), random -> Placements.drawn(games, random), 0);
        TileMosaics photographed = TileMosaics.photographed(data, false);
        TileMosaics sites = TileMosaics.ofSites(data, false);
        phone = DataSet.open(data.resolve("diagrams/phone-corners")).scenes(Split.TRAIN);
        physical = Pool.of(200, 14, RenderedScenes.load(data, Use.TRAIN, games::randomPlacement));
        pool = new Pool<>(900, 2, chance -> {
            boolean thumbnail = chance.of(thumbnailShare);
            if (chance.of(0.035)) {
                return capture(sites.reshuffle(chance.whole(36, 50), chance), thumbnail, false, chance);
            }
            if (chance.of(thumbnail ? 0.97 : 0.89)) {
                boolean coordinates = chance.of(thumbnail ? 0.25 : 0.45);
                Numbering numbering = coordinates ? Numbering.JUMBLED : Numbering.NONE;
                return capture(drawn.draw(numbering, Alteration.any(chance), chance), thumbnail, coordinates, chance);
            }
            TileMosaics tiles = chance.of(0.62) ? photographed : sites;
            return capture(
                    tiles.paint(DiagramScenes.scattered(chance.random()), chance.whole(32, 46), chance),
                    thumbnail,
                    false,
                    chance);
        });
    }

    private static Captured capture(Drawing drawing, boolean thumbnail, boolean keepMargin, Chance chance) {
        return new Captured(
                drawing,
                thumbnail ? DiagramCapture.thumbnail(drawing, chance) : DiagramCapture.of(drawing, keepMargin, chance));
    }

    @Override
    public Net net() {
        return net;
    }

    @Override
    public Map<String, String> descriptor() {
        return new DiagramLesson().descriptor();
    }

    @Override
    public TrainingSample draw(Chance chance) {
        if (chance.of(PHYSICAL_SHARE * (1 - thumbnailShare))) {
            return unreadable(physical.next(chance), chance);
        }
        if (chance.of(PHONE_SHARE)) {
            return positiveOrNegative(chance.pick(phone), chance);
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
        for (int i = 0; i < 400; i++) {
            samples.add(sample(
                    "unseen art",
                    capture(
                            drawn.draw(Numbering.printedIf(i % 2 == 0), chance),
                            chance.of(thumbnailShare),
                            true,
                            chance),
                    0,
                    0.02,
                    chance));
        }
        for (int i = 0; i < 160; i++) {
            Set<Alteration> one = Set.of(Alteration.values()[i % Alteration.values().length]);
            Drawing altered = drawn.draw(Numbering.printedIf(chance.of(0.5)), one, chance);
            samples.add(sample("altered", capture(altered, chance.of(thumbnailShare), true, chance), 0, 0.02, chance));
        }
        for (int i = 0; i < 150 && thumbnailShare < 1; i++) {
            Drawing mosaic =
                    (i < 100 ? photographed : sites).paint(games.randomHeldBackPlacement(chance.random()), 44, chance);
            samples.add(sample(
                    i < 100 ? "real squares" : "site squares", new Captured(mosaic, mosaic.scene()), 0, 0.02, chance));
        }
        return samples;
    }

    /** A real diagram whose position is not known still teaches what a negative looks like, and what does not. */
    private static TrainingSample positiveOrNegative(Scene scene, Chance chance) {
        boolean negative = chance.of(0.25);
        BoardCorners corners =
                BoardCorners.inAnyOrder(scene.boards().get(0).corners().points(), BoardKind.DIAGRAM);
        NetInput input = DiagramView.of(
                negative ? DiagramCapture.inNightMode(scene.image(), chance) : scene.image(),
                Corners.shaken(corners, 0.04, chance),
                new OpenCvRectifier());
        return new TrainingSample("phone", input, loss -> judgeNegative(negative, loss));
    }

    private static void judgeNegative(boolean negative, Loss loss) {
        loss.add("negative", loss.binaryOfMean(DiagramOutput.NEGATIVE * 64, 64, negative ? 1 : 0, NEGATIVE_WEIGHT));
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

    /** A negative teaches only that it is one: the classifier then reads it again, inverted. */
    private static void judge(Drawing drawing, int turns, Loss loss) {
        judgeNegative(drawing.isNegative(), loss);
        if (drawing.isNegative()) {
            return;
        }
        DiagramLesson.judge(drawing.cells(), drawing.hidden(), turns, loss);
        for (int cell = 0; cell < 64; cell++) {
            loss.add(
                    "hidden",
                    loss.binary(
                            DiagramOutput.HIDDEN * 64 + Square.turnedIndex(cell, turns), drawing.unreadable(cell), 1));
        }
        if (turns == 0 && drawing.marksKnown()) {
            loss.add("print", loss.binaryOfMean(DiagramOutput.PRINT * 64, 64, drawing.isPrint() ? 1 : 0, 0.5));
            judgeMarks(drawing, loss);
        }
    }

    private static void judgeMarks(Drawing drawing, Loss loss) {
        for (int cell = 0; cell < 64; cell++) {
            boolean highlighted = drawing.isHighlighted(cell) && drawing.unreadable(cell) < 1;
            loss.add("highlights", loss.binary(DiagramOutput.HIGHLIGHT * 64 + cell, highlighted ? 1 : 0, 0.5));
            boolean side = cell % 8 == 0 || cell % 8 == 7;
            boolean end = cell < 8 || cell >= 56;
            if (side && (drawing.coordinatesKnown() || drawing.digit(cell) == 0)) {
                loss.choice("coordinates", cell, DiagramOutput.DIGIT, DiagramOutput.GLYPHS, drawing.digit(cell), 0.5);
            }
            if (end && (drawing.coordinatesKnown() || drawing.letter(cell) == 0)) {
                loss.choice("coordinates", cell, DiagramOutput.LETTER, DiagramOutput.GLYPHS, drawing.letter(cell), 0.5);
            }
            if (side && cell != drawing.signCell()) {
                loss.choice("signs", cell, DiagramOutput.SIGN, 3, 0, 1);
            } else if (side && drawing.hidden() == 0) {
                loss.choice(
                        "signs",
                        cell,
                        DiagramOutput.SIGN,
                        3,
                        drawing.turnSign().orElseThrow() == Side.WHITE ? 1 : 2,
                        4);
            }
        }
    }
}
