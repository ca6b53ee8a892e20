package io.github.chessvision.lab.data;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.SceneBoard;
import io.github.chessvision.synth.SceneSource;
import io.github.chessvision.synth.Use;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Real training photos with known positions, recoloured, and with pieces pasted in from others of the same set. */
public final class RealScenes implements SceneSource {
    private static final double PASTED_SHARE = 0.7;
    private static final double SPARSE_PASTED_SHARE = 0.85;
    private static final double RECOLOURED_SHARE = 0.6;
    private static final int MOST_PIECES = 26;
    private static final int TRIES_PER_SQUARE = 40;

    /** A photo, and the pieces of its set that can be pasted into it, kind by kind. */
    private record Canvas(String set, Photo photo, List<List<Cutting>> cuttings) {}

    private final List<Canvas> canvases = new ArrayList<>();
    private final double[] cumulativeWeights;

    private RealScenes(List<DataSet> sets) {
        List<Double> weights = new ArrayList<>();
        for (DataSet set : sets) {
            List<Photo> photos = set.scenes(Split.TRAIN).stream()
                    .filter(scene -> scene.boards().size() == 1
                            && scene.boards().get(0).placement().isPresent())
                    .map(Photo::new)
                    .toList();
            List<List<Cutting>> cuttings = List.copyOf(photos.stream()
                    .flatMap(photo -> Cutting.from(photo).stream())
                    .collect(Collectors.groupingBy(Cutting::piece, TreeMap::new, Collectors.toList()))
                    .values());
            double worth = photos.stream().mapToDouble(RealScenes::worth).sum();
            for (Photo photo : photos) {
                canvases.add(new Canvas(set.name(), photo, cuttings));
                // A set weighs the square root of its size: small sets add variety, but are soon learnt by heart.
                weights.add(worth(photo) / Math.sqrt(worth));
            }
        }
        if (canvases.isEmpty()) {
            throw new IllegalArgumentException("no training photo has both a position and corners");
        }
        cumulativeWeights = weights.stream().mapToDouble(Double::doubleValue).toArray();
        Arrays.parallelPrefix(cumulativeWeights, Double::sum);
    }

    /** Decodes the training part of each training set in a folder's {@code photos}, but for those named. */
    public static RealScenes load(Path dataDir, Set<String> leftOutSets) {
        List<DataSet> sets = DataSet.under(dataDir.resolve("photos"));
        for (String name : leftOutSets) {
            if (sets.stream().noneMatch(set -> set.name().equals(name))) {
                throw new IllegalArgumentException("there is no photo set named " + name + " to leave out");
            }
        }
        return of(sets.stream()
                .filter(set -> set.use() == Use.TRAIN && !leftOutSets.contains(set.name()))
                .toList());
    }

    /** Decodes the training part of some photo sets, and keeps it in memory. */
    public static RealScenes of(List<DataSet> sets) {
        return new RealScenes(sets);
    }

    private static int pieces(Placement placement) {
        return placement.differences(Placement.NONE);
    }

    private static double worth(Photo photo) {
        return pieces(photo.placement) == 0 ? 0.5 : 2 + pieces(photo.placement);
    }

    @Override
    public Scene next(RandomGenerator random) {
        return varied(pick(random), random);
    }

    /** Returns two photos of one chess set. A folder named "assorted" holds many sets, so it gives one photo twice. */
    public List<Scene> ofOneSet(RandomGenerator random) {
        Canvas first = pick(random);
        Canvas second = first.set().startsWith("assorted")
                ? first
                : Stream.generate(() -> pick(random))
                        .filter(other -> other.set().equals(first.set()))
                        .findFirst()
                        .orElseThrow();
        return List.of(varied(first, random), varied(second, random));
    }

    private Canvas pick(RandomGenerator random) {
        int found = Arrays.binarySearch(cumulativeWeights, random.nextDouble(cumulativeWeights[canvases.size() - 1]));
        return canvases.get(found < 0 ? -found - 1 : found);
    }

    private static Scene varied(Canvas canvas, RandomGenerator random) {
        Photo photo = canvas.photo();
        byte[] rgb = new byte[photo.image.rgb().remaining()];
        photo.image.rgb().get(rgb);
        boolean sparse = pieces(photo.placement) < MOST_PIECES / 3;
        Placement placement = random.nextDouble() < (sparse ? SPARSE_PASTED_SHARE : PASTED_SHARE)
                ? paste(canvas, rgb, random)
                : photo.placement;
        if (random.nextDouble() < RECOLOURED_SHARE) {
            Recolouring.apply(photo, rgb, random);
        }
        return new Scene(
                Pixels.wrapRgb(photo.image.width(), photo.image.height(), rgb),
                List.of(new SceneBoard(photo.corners, Optional.of(placement), 0)));
    }

    private static Placement paste(Canvas canvas, byte[] rgb, RandomGenerator random) {
        Placement placement = canvas.photo().placement;
        List<List<Cutting>> kinds = canvas.cuttings();
        for (int turn = 0; turn < 100 && pieces(placement) < MOST_PIECES && !kinds.isEmpty(); turn++) {
            int square = random.nextInt(64);
            List<Cutting> cuttings = kinds.get(random.nextInt(kinds.size()));
            for (int tried = 0; tried < TRIES_PER_SQUARE && placement.label(square) == Placement.EMPTY; tried++) {
                Cutting cutting = cuttings.get(random.nextInt(cuttings.size()));
                if (cutting.paste(canvas.photo(), rgb, placement, square)) {
                    placement = placement.with(Square.ofIndex(square), cutting.piece());
                }
            }
        }
        return placement;
    }
}
