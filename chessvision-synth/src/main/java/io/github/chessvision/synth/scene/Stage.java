package io.github.chessvision.synth.scene;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.SceneBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * One chess set, board, room and camera, on which any position can be shown. A piece that stays on its square stands
 * the same way in every picture. Immutable.
 */
public final class Stage {
    /** Points of a square, from its centre, of which a hand must cover three to hide it. */
    private static final List<Vec> PROBES = List.of(
            Vec.ZERO,
            new Vec(0.25, 0, 0.25),
            new Vec(-0.25, 0, 0.25),
            new Vec(0.25, 0, -0.25),
            new Vec(-0.25, 0, -0.25),
            new Vec(0, 0.35, 0),
            new Vec(0, 0.7, 0));

    private final Camera camera;
    private final BoardCorners corners;
    private final BoardTop board;
    private final Ground ground;
    private final Lighting lighting;
    private final ChessSet set;
    private final long seed;
    private final Arm arm;
    private final List<Solid> clutter;

    /** Sets the stage with a board of so many cells a side: 8 for chess, 0 for none. */
    Stage(Props props, ChessSet set, Camera camera, int cells, RandomGenerator random) {
        this.camera = camera;
        corners = BoardCorners.of(camera.gridToImage(), BoardKind.PHOTO);
        board = new BoardTop(props, cells == 0 ? 8 : cells, Math.min(160, 0.85 * corners.squareSize()), random);
        ground = new Ground(props, camera, board, cells > 0, cells == 0 ? 0.45 : 0.04, random);
        lighting = new Lighting(board.paved, camera.forward().times(-1), random);
        this.set = set;
        seed = random.nextLong();
        arm = new Arm(random);
        clutter = TableClutter.around(board, set, random);
    }

    /** Returns the corners at a8, h8, h1 and a1. */
    public BoardCorners corners() {
        return corners;
    }

    /** Returns the picture of a position. */
    public Scene render(Placement placement) {
        return render(placement, List.of());
    }

    /** Returns the picture of a position with hands in it. */
    public Scene render(Placement placement, List<Hand> hands) {
        List<Solid> solids = new ArrayList<>();
        for (Hand hand : hands) {
            Vec foot = new Vec(hand.x(), hand.lift(), hand.z());
            double grip = hand.holding().map(set::height).orElse(1.0) * 0.85;
            solids.addAll(arm.reaching(foot.plus(Vec.UP.times(grip)), hand.player()));
            hand.holding()
                    .map(piece -> set.at(foot, piece, new SplittableRandom(piece.label())))
                    .ifPresent(held -> solids.add(new Solid(held.mesh(), held.frame(), held.material(), true)));
        }
        for (Square square : Square.ALL) {
            placement.at(square).ifPresent(piece -> solids.add(set.on(square, piece, seed)));
        }
        Film film = new Film(camera.width(), camera.height());
        Pixels image = expose(solids, film);
        return new Scene(image, List.of(new SceneBoard(corners, Optional.of(placement), hidden(film))));
    }

    /** Returns a picture with other things than chessmen on the board. */
    Pixels show(List<Solid> things) {
        return expose(things, new Film(camera.width(), camera.height()));
    }

    private Pixels expose(List<Solid> things, Film film) {
        List<Solid> solids = new ArrayList<>(clutter);
        solids.addAll(things);
        List<Shadows> shadows =
                lighting.lamps.stream().map(lamp -> Shadows.cast(lamp, solids)).toList();
        shadows.get(0)
                .addFromAbove(
                        lighting.onlooker, 0.08 + 2 * lighting.lamps.get(0).size());
        int[] pixels = ground.light(lighting, shadows, Shadows.ambient(solids));
        Vec bounce = board.meanColour.times(lighting.sky.y() + 0.35);
        Rasteriser.Shot shot = new Rasteriser.Shot(camera, lighting, shadows, bounce, film);
        for (int number = 0; number < solids.size(); number++) {
            Rasteriser.draw(shot, solids.get(number), number);
        }
        film.layOver(pixels);
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] |= 0xFF000000;
        }
        return Pixels.ofArgb(camera.width(), camera.height(), pixels);
    }

    private long hidden(Film film) {
        long hidden = 0;
        for (Square square : Square.ALL) {
            int covered = 0;
            for (Vec probe : PROBES) {
                Point point = camera.project(probe.plus(new Vec(square.file() + 0.5, 0, 7.5 - square.rank())));
                covered += film.hides(point.x(), point.y()) ? 1 : 0;
            }
            hidden |= covered >= 3 ? 1L << square.index() : 0;
        }
        return hidden;
    }
}
