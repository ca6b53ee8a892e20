package io.github.chessvision.synth.scene;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.SceneSource;
import io.github.chessvision.synth.Use;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Pictures of physical boards, each with another set, board, room and camera. They are free of camera faults. */
public final class RenderedScenes implements SceneSource {
    private static final double HAND_SHARE = 0.12;
    private static final int[][] SIZES = {{704, 528}, {704, 528}, {616, 600}, {564, 660}, {776, 492}};
    private static final int[] DECOY_CELLS = {0, 0, 0, 0, 0, 10, 10, 10, 5, 6, 12, 14};

    private final Props props;
    private final Function<RandomGenerator, Placement> positions;

    private RenderedScenes(Props props, Function<RandomGenerator, Placement> positions) {
        this.props = props;
        this.positions = positions;
    }

    /**
     * Returns scenes made from a folder's {@code art3d} and {@code textures}, and from invented piece shapes. The two
     * uses share no piece shape.
     */
    public static RenderedScenes load(Path dataDir, Use use, Function<RandomGenerator, Placement> positions) {
        return new RenderedScenes(new Props(dataDir, use, false), positions);
    }

    /** Returns scenes of the few modelled sets that are left out of training, to validate on. */
    public static RenderedScenes leftOut(Path dataDir, Function<RandomGenerator, Placement> positions) {
        return new RenderedScenes(new Props(dataDir, Use.TRAIN, true), positions);
    }

    /** Returns scenes of one chess set, each with another position, board, room and camera. */
    public List<Scene> ofOneSet(int count, RandomGenerator random) {
        ChessSet set = new ChessSet(props, random);
        return Stream.generate(() -> played(new Stage(props, set, anyCamera(random), 8, random), random))
                .limit(count)
                .toList();
    }

    private Stage anyStage(Camera camera, int cells, RandomGenerator random) {
        return new Stage(props, new ChessSet(props, random), camera, cells, random);
    }

    @Override
    public Scene next(RandomGenerator random) {
        return played(anyStage(anyCamera(random), 8, random), random);
    }

    /** Returns a position on a stage, at times with a hand over it. */
    private Scene played(Stage stage, RandomGenerator random) {
        Placement placement = positions.apply(random);
        if (random.nextDouble() >= HAND_SHARE) {
            return stage.render(placement);
        }
        Hand hand = new Hand(
                random.nextDouble(8),
                random.nextDouble(8),
                random.nextDouble(0.2, 1.4),
                random.nextBoolean() ? Side.WHITE : Side.BLACK,
                random.nextInt(3) == 0 ? Optional.of(Piece.ofLabel(random.nextInt(1, 13))) : Optional.empty());
        return stage.render(placement, List.of(hand));
    }

    /** Returns such scenes with no hand over the board. */
    public SceneSource withoutHands() {
        return random -> anyStage(anyCamera(random), 8, random).render(positions.apply(random));
    }

    /** Returns scenes with no chess board: bare tables, chequered cloths and floors, and boards of other games. */
    public SceneSource decoys() {
        return random -> {
            int cells = DECOY_CELLS[random.nextInt(DECOY_CELLS.length)];
            Stage stage = anyStage(anyCamera(random), cells, random);
            return new Scene(stage.show(cells == 0 ? List.of() : TableClutter.draughts(cells, random)), List.of());
        };
    }

    /** Returns a random stage with the whole board in view, from 15 to 90 degrees above the table. */
    public Stage stage(RandomGenerator random, int width, int height, double elevationDegrees) {
        Camera camera = Camera.aimed(width, height, elevationDegrees, random.nextDouble(0.74, 0.92), random);
        return anyStage(camera, 8, random);
    }

    private static Camera anyCamera(RandomGenerator random) {
        int[] size = SIZES[random.nextInt(SIZES.length)];
        double fill = random.nextInt(12) == 0 ? random.nextDouble(0.97, 1.1) : random.nextDouble(0.72, 0.95);
        return Camera.aimed(size[0], size[1], Camera.anyElevation(random), fill, random);
    }
}
