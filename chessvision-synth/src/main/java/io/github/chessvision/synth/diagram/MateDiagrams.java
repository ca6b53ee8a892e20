package io.github.chessvision.synth.diagram;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.PositionInterpreter;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.opencv.OpenCvRectifier;
import io.github.chessvision.rules.RulesInterpreter;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.faults.Chance;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws games' last positions, mates and others, as grey diagrams of 100 x 100 pixels. */
public final class MateDiagrams {
    /** The side of a diagram, in pixels. */
    public static final int SIDE = 100;

    private final DiagramPainter painter;
    private final Map<Boolean, List<Placement>> byMate;

    public MateDiagrams(Stream<Game> games, DiagramArt art) {
        painter = new DiagramPainter(art);
        PositionInterpreter rules = new RulesInterpreter();
        byMate = games.map(Game::end)
                .collect(Collectors.partitioningBy(
                        end -> rules.interpret(end).checkmate(),
                        Collectors.mapping(Position::placement, Collectors.toList())));
    }

    public List<Placement> placements(boolean mate) {
        return Objects.requireNonNull(byMate.get(mate));
    }

    public Pixels draw(Placement placement, Chance chance) {
        Scene scene = painter.paint(
                        placement, new DiagramPainter.Order(false, false, Numbering.NONE, false, 40), chance)
                .scene();
        Homography toScene = Homography.scaling(8.0 / SIDE, 8.0 / SIDE, 0, 0)
                .then(scene.boards().get(0).corners().gridToImage());
        return Colours.greyed(new OpenCvRectifier().warp(scene.image(), toScene, SIDE, SIDE));
    }
}
