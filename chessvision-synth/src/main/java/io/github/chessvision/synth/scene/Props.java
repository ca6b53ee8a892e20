package io.github.chessvision.synth.scene;

import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.synth.Table;
import io.github.chessvision.synth.Use;
import io.github.chessvision.synth.scene.TurnedPiece.School;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;
import org.apache.commons.csv.CSVRecord;

/** The piece shapes and textures that scenes are made of, each prepared when first used. Thread-safe. */
final class Props {
    /** The six shapes of one chess set. */
    @FunctionalInterface
    interface Shapes {
        Mesh of(PieceType type);
    }

    /** Invented sets take about 0.4 MB and 20 ms each. */
    private static final int INVENTED_SETS = 200;

    private static final double MODELLED_SHARE = 0.4;

    private final List<Shapes> modelled = new ArrayList<>();
    private final List<Shapes> invented = new ArrayList<>();
    private final List<Path> woods = new ArrayList<>();
    private final List<Path> surfaces = new ArrayList<>();
    private final Map<Path, Texture> textures = new ConcurrentHashMap<>();

    Props(Path dataDir, Use use) {
        for (CSVRecord row : Table.read(dataDir.resolve("art3d/INDEX.tsv"))) {
            if (Use.parse(row.get("use")) == use) {
                Path folder = dataDir.resolve("art3d").resolve(row.get("set"));
                Shapes shapes = cached(
                        type -> MeshBuilder.read(folder.resolve(type.name().toLowerCase(Locale.ROOT) + ".obj")));
                // Real sets have no facets, so faceted models are drawn less often.
                for (int copy = row.get("note").startsWith("Low polygon") ? 2 : 0; copy < 3; copy++) {
                    modelled.add(shapes);
                }
            }
        }
        School[] schools = School.values();
        for (int i = 0; i < INVENTED_SETS; i++) {
            School school = schools[Math.max(0, i % 11 - 5)];
            long seed = use == Use.TRAIN ? i : -1 - i;
            invented.add(cached(type -> TurnedPiece.of(school, seed, type)));
        }
        for (CSVRecord row : Table.read(dataDir.resolve("textures/INDEX.tsv"))) {
            if (Use.parse(row.get("use")) == Use.TRAIN) {
                Path file = dataDir.resolve("textures").resolve(row.get("file"));
                surfaces.add(file);
                if (row.get("kind").equals("wood") && !row.get("file").matches(".*(floor|planks|sbs).*")) {
                    woods.add(file);
                }
            }
        }
    }

    private static Shapes cached(Shapes maker) {
        Map<PieceType, Mesh> made = new ConcurrentHashMap<>();
        return type -> made.computeIfAbsent(type, maker::of);
    }

    Shapes shapes(RandomGenerator random) {
        return pick(random.nextDouble() < MODELLED_SHARE && !modelled.isEmpty() ? modelled : invented, random);
    }

    Texture wood(RandomGenerator random) {
        return textures.computeIfAbsent(pick(woods, random), Texture::read);
    }

    Texture surface(RandomGenerator random) {
        return textures.computeIfAbsent(pick(surfaces, random), Texture::read);
    }

    private static <T> T pick(List<T> choices, RandomGenerator random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
