package io.github.chessvision.lab.eval;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.synth.MasterGames;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.SceneSource;
import io.github.chessvision.synth.Use;
import io.github.chessvision.synth.diagram.Alteration;
import io.github.chessvision.synth.diagram.CrowdedPages;
import io.github.chessvision.synth.diagram.DiagramArt;
import io.github.chessvision.synth.diagram.DiagramScenes;
import io.github.chessvision.synth.faults.CaptureFaults;
import io.github.chessvision.synth.faults.Chance;
import io.github.chessvision.synth.scene.RenderedScenes;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** The kinds of picture that the lab can draw. */
enum Synthetic {
    /** Diagrams of game positions, half of them with printed coordinates. */
    DIAGRAMS,
    DIAGRAMS_WITH_COORDINATES,
    DIAGRAMS_WITHOUT_COORDINATES,
    /** As {@link #DIAGRAMS}, without the novelty and 3D piece sets. */
    ORDINARY_DIAGRAMS,
    /** As {@link #DIAGRAMS}, each with the {@link Alteration} of that name. */
    CUT_OFF,
    COVERED,
    INVERTED,
    DARK_CORNER,
    MARKED,
    DRAGGED,
    UNREADABLE,
    /** Pages of twelve diagrams. */
    CROWDED,
    /** Game positions on rendered physical sets, with a camera's faults. */
    PHOTOS,
    /** Rendered scenes with no chess board. */
    DECOYS;

    private static final double MOST_BLUR = 1;

    /** Returns the kind that a word such as {@code diagrams-with-coordinates} names. */
    static Synthetic named(String word) {
        return Arrays.stream(values())
                .filter(kind -> kind.toString().equals(word))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("'" + word + "' is none of " + List.of(values())));
    }

    BoardKind kind() {
        return this == PHOTOS || this == DECOYS ? BoardKind.PHOTO : BoardKind.DIAGRAM;
    }

    /** @param art the share of the piece art, or of the meshes, to draw with */
    SceneSource source(Path data, DiagramArt.Share art) {
        Use use = art == DiagramArt.Share.EVALUATION ? Use.EVALUATE_ONLY : Use.TRAIN;
        MasterGames games = MasterGames.load(data.resolve("pgn/games.pgn"));
        Function<RandomGenerator, Placement> positions =
                use == Use.TRAIN ? games::randomPlacement : games::randomHeldBackPlacement;
        Supplier<RenderedScenes> rooms = () -> art == DiagramArt.Share.VALIDATION
                ? RenderedScenes.leftOut(data, positions)
                : RenderedScenes.load(data, use, positions);
        return switch (this) {
            case DIAGRAMS -> new DiagramScenes(new DiagramArt(data, art), positions, 0.5);
            case DIAGRAMS_WITH_COORDINATES -> new DiagramScenes(new DiagramArt(data, art), positions, 1);
            case DIAGRAMS_WITHOUT_COORDINATES -> new DiagramScenes(new DiagramArt(data, art), positions, 0);
            case ORDINARY_DIAGRAMS ->
                new DiagramScenes(
                        new DiagramArt(data, use == Use.TRAIN ? art : DiagramArt.Share.ORDINARY_EVALUATION),
                        positions,
                        0.5);
            case CUT_OFF, COVERED, INVERTED, DARK_CORNER, MARKED, DRAGGED, UNREADABLE ->
                new DiagramScenes(new DiagramArt(data, art), positions, 0.5).altered(Alteration.valueOf(name()));
            case CROWDED -> new CrowdedPages(new DiagramScenes(new DiagramArt(data, art), positions, 0));
            case PHOTOS -> photographed(rooms.get().withoutHands());
            case DECOYS -> photographed(rooms.get().decoys());
        };
    }

    private static SceneSource photographed(SceneSource clean) {
        return random -> {
            Scene scene = clean.next(random);
            return new Scene(CaptureFaults.photographed(scene.image(), MOST_BLUR, new Chance(random)), scene.boards());
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
