package io.github.chessvision.synth.scene;

import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.synth.Table;
import io.github.chessvision.synth.Use;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVRecord;

/** The piece shapes and textures that scenes are made of, each prepared when first used. Thread-safe. */
final class Props {
    /** The six shapes of one chess set. */
    record Shapes(School school, Function<PieceType, Mesh> maker) {
        Mesh of(PieceType type) {
            return maker.apply(type);
        }
    }

    /** Modelled sets that could be trained on, but are kept for validation. */
    private static final Set<String> VALIDATION_SETS = Set.of("elopez7", "makealot-trad", "panda3d");

    /** Sets whose kinds nobody could tell at first sight. */
    private static final Pattern ODD_SETS = Pattern.compile("makealot-(?!trad).*|jocly-.*|frenchyann|.*-bauhaus");

    private static final double MODELLED_SHARE = 0.4;

    /** The schools of invented sets, each as often as it is drawn. */
    private static final List<School> SCHOOLS = Stream.concat(
                    Stream.of(School.values()),
                    Stream.of(School.STAUNTON, School.STAUNTON, School.TRAVEL, School.TRAVEL, School.SOVIET))
            .toList();

    private final List<Function<PieceType, Mesh>> modelled = new ArrayList<>();
    private final List<Path> woods = new ArrayList<>();
    private final List<Path> stones = new ArrayList<>();
    private final List<Path> surfaces = new ArrayList<>();
    private final Map<Path, Texture> textures = new ConcurrentHashMap<>();
    private final double modelledShare;

    /** @param validation whether to take the modelled sets that are kept for validation, and those alone */
    Props(Path dataDir, Use use, boolean validation) {
        modelledShare = validation ? 1 : MODELLED_SHARE;
        for (CSVRecord row : Table.read(dataDir.resolve("art3d/INDEX.tsv"))) {
            String name = row.get("set");
            if (Use.parse(row.get("use")) == use && VALIDATION_SETS.contains(name) == validation) {
                Path folder = dataDir.resolve("art3d").resolve(name);
                Map<PieceType, Mesh> read = new ConcurrentHashMap<>();
                Function<PieceType, Mesh> set = type -> read.computeIfAbsent(
                        type,
                        unused -> MeshBuilder.read(folder.resolve(type.name().toLowerCase(Locale.ROOT) + ".obj")));
                // Real sets have no facets, so faceted models are drawn less often.
                int weight =
                        ODD_SETS.matcher(name).matches() ? 1 : row.get("note").contains("Low polygon") ? 3 : 8;
                modelled.addAll(Collections.nCopies(weight, set));
            }
        }
        for (CSVRecord row : Table.read(dataDir.resolve("textures/INDEX.tsv"))) {
            if (Use.parse(row.get("use")) == Use.TRAIN) {
                Path file = dataDir.resolve("textures").resolve(row.get("file"));
                surfaces.add(file);
                if (row.get("kind").equals("wood") && !row.get("file").matches(".*(floor|planks|sbs).*")) {
                    woods.add(file);
                } else if (row.get("kind").equals("stone")) {
                    stones.add(file);
                }
            }
        }
    }

    /** Returns a set that has not been seen before: an invented one, or a modelled one in other proportions. */
    Shapes shapes(RandomGenerator random) {
        long seed = random.nextLong();
        if (random.nextDouble() < modelledShare && !modelled.isEmpty()) {
            Function<PieceType, Mesh> set = pick(modelled, random);
            return new Shapes(School.STAUNTON, type -> Remodelling.of(set.apply(type), type, seed));
        }
        School school = pick(SCHOOLS, random);
        boolean remodelled = random.nextInt(3) == 0;
        return new Shapes(school, type -> {
            Mesh turned = TurnedPiece.of(school, seed, type);
            return remodelled ? Remodelling.of(turned, type, seed) : turned;
        });
    }

    Texture stone(RandomGenerator random) {
        return textures.computeIfAbsent(pick(stones.isEmpty() ? surfaces : stones, random), Texture::read);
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
