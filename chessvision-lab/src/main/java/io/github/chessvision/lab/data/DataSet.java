package io.github.chessvision.lab.data;

import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.Table;
import io.github.chessvision.synth.Use;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A folder of labelled pictures. Its {@code SOURCE.md}, if it has one, says what they may be used for. */
public final class DataSet {
    private static final Pattern USE = Pattern.compile("(?im)^[-* ]*use: *(\\w+)");
    private static final Pattern KIND = Pattern.compile("(?im)^[-* ]*kind: *(photo|diagram)");

    private final Path folder;
    private final String source;
    private final List<Sample> samples;
    private @Nullable HeldBack heldBack;

    private DataSet(Path folder, String source, List<Sample> samples) {
        this.folder = folder;
        this.source = source;
        this.samples = List.copyOf(samples);
    }

    /**
     * Reads a set's labels, in any of the layouts that docs/research.md lists.
     *
     * @throws UnreadableInputException if the folder holds no labels, or a label is malformed
     */
    public static DataSet open(Path folder) {
        Path source = folder.resolve("SOURCE.md");
        try {
            List<Sample> samples = Layouts.read(folder);
            if (samples.isEmpty()) {
                throw new UnreadableInputException("its labels name no picture").in(folder.toString());
            }
            return new DataSet(
                    folder.toAbsolutePath().normalize(), Files.exists(source) ? Table.text(source) : "", samples);
        } catch (IOException e) {
            throw UnreadableInputException.of(folder.toString(), e);
        }
    }

    /** Returns the sets with a {@code labels.tsv} at or below a folder, by path. */
    public static List<DataSet> under(Path root) {
        try (Stream<Path> paths = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            return paths.filter(path -> Files.isDirectory(path) && Files.exists(path.resolve(LabelsTable.FILE)))
                    .sorted()
                    .map(DataSet::open)
                    .toList();
        } catch (IOException e) {
            throw UnreadableInputException.of(root.toString(), e);
        }
    }

    /** Returns the sets under a folder or, if none has a {@code labels.tsv}, the folder as one set of another layout. */
    public static List<DataSet> atOrUnder(Path folder) {
        List<DataSet> below = under(folder);
        return below.isEmpty() ? List.of(open(folder)) : below;
    }

    /** Makes the folder for a new set, and refuses one that holds anything. */
    public static void requireEmpty(Path output) throws IOException {
        try (Stream<Path> present = Files.list(Files.createDirectories(output))) {
            if (present.findAny().isPresent()) {
                throw new IllegalArgumentException(output + " is not empty");
            }
        }
    }

    /** Writes the labels of some samples, and what they may be used for, into a folder that has no labels yet. */
    public static void write(Path folder, List<Sample> samples, String origin, Use use, Optional<BoardKind> kind)
            throws IOException {
        LabelsTable.write(Files.createDirectories(folder), samples);
        Files.writeString(
                folder.resolve("SOURCE.md"),
                origin + "\n\n- use: " + (use == Use.TRAIN ? "train" : "evaluate only") + "\n"
                        + kind.map(shown -> "- kind: " + shown.name().toLowerCase(Locale.ROOT) + "\n")
                                .orElse(""),
                StandardOpenOption.CREATE_NEW);
    }

    public Path folder() {
        return folder;
    }

    public String name() {
        return String.valueOf(folder.getFileName());
    }

    /** Returns the use that the set declares, if it declares one. */
    public Optional<Use> declaredUse() {
        return USE.matcher(source).results().findFirst().map(line -> Use.parse(line.group(1)));
    }

    /** Returns what the set may be used for; a folder that does not say is the user's own, to train on. */
    public Use use() {
        return declaredUse().orElse(Use.TRAIN);
    }

    /** Returns what the pictures show, by a {@code kind:} line in {@code SOURCE.md} or the folder that the set is in. */
    public Optional<BoardKind> kind() {
        Matcher declared = KIND.matcher(source);
        if (declared.find()) {
            return Optional.of(BoardKind.valueOf(declared.group(1).toUpperCase(Locale.ROOT)));
        }
        return switch (String.valueOf(folder.resolve("..").normalize().getFileName())) {
            case "photos" -> Optional.of(BoardKind.PHOTO);
            case "diagrams" -> Optional.of(BoardKind.DIAGRAM);
            case "games" -> Optional.of(Files.exists(folder.resolve("game.gif")) ? BoardKind.DIAGRAM : BoardKind.PHOTO);
            default -> Optional.empty();
        };
    }

    /**
     * Returns a part of the set, in the order of its labels.
     *
     * @throws IllegalArgumentException if the training part of a set that is for evaluation only is asked for
     */
    public synchronized List<Sample> samples(Split split) {
        if (split == Split.ALL) {
            return samples;
        }
        if (use() != Use.TRAIN) {
            throw new IllegalArgumentException(name() + " is for evaluation only, so it has no training split");
        }
        if (heldBack == null) {
            heldBack = new HeldBack(samples);
        }
        return heldBack.part(split == Split.HELD_BACK);
    }

    /** Decodes the pictures of a part whose corners are known, leaving out those with a hand at an unknown place. */
    public List<Scene> scenes(Split split) {
        BoardKind kind = kind().orElse(BoardKind.PHOTO);
        return samples(split).stream()
                .filter(sample -> sample.hasCorners()
                        && !(sample.isObstructed() && sample.placement().isPresent()))
                .map(sample -> sample.scene(kind))
                .toList();
    }
}
