package io.github.chessvision.synth.diagram;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.SceneSource;
import io.github.chessvision.synth.faults.Chance;
import java.util.Set;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/**
 * Pictures of one diagram each, half of them from Black's side.
 *
 * @param withCoordinates the share that have printed coordinates
 */
public record DiagramScenes(DiagramArt art, Function<RandomGenerator, Placement> positions, double withCoordinates)
        implements SceneSource {
    @Override
    public Scene next(RandomGenerator random) {
        return next(Set.of(), new Chance(random));
    }

    /** Returns such pictures, each with an alteration. */
    public SceneSource altered(Alteration alteration) {
        return random -> next(Set.of(alteration), new Chance(random));
    }

    /** Returns the next picture, with these alterations. */
    public Scene next(Set<Alteration> alterations, Chance chance) {
        boolean coordinates = chance.of(withCoordinates);
        return DiagramCapture.of(draw(Numbering.printedIf(coordinates), alterations, chance), coordinates, chance);
    }

    /** Draws the next diagram clean. */
    public Drawing draw(Numbering numbering, Chance chance) {
        return draw(numbering, Set.of(), chance);
    }

    /** Draws the next diagram clean, but for these alterations. */
    public Drawing draw(Numbering numbering, Set<Alteration> alterations, Chance chance) {
        return draw(chance.of(0.42) && !alterations.contains(Alteration.DRAGGED), numbering, alterations, chance);
    }

    Drawing draw(boolean print, Numbering numbering, Set<Alteration> alterations, Chance chance) {
        DiagramPainter.Order order =
                new DiagramPainter.Order(print, chance.of(0.5), numbering, true, chance.whole(30, 50));
        return new DiagramPainter(art).paint(positions.apply(chance.random()), order, alterations, chance);
    }

    /** Returns pieces strewn without regard to the rules, so that a net cannot lean on chess sense. */
    public static Placement scattered(RandomGenerator random) {
        double filled = random.nextInt(8) == 0 ? random.nextDouble(0.015, 0.1) : random.nextDouble(0.1, 0.8);
        return Placement.ofLabels(
                cell -> random.nextDouble() < filled ? random.nextInt(1, Placement.LABELS) : Placement.EMPTY);
    }
}
