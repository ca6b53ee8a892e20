package io.github.chessvision.lab.data;

import io.github.chessvision.core.detect.PieceBox;
import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.synth.Table;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.YAMLException;

/** Reads a YOLO set: for {@code images/x.jpg}, a row in {@code labels/x.txt} for each box. It has no FENs or corners. */
final class YoloBoxes {
    private YoloBoxes() {}

    static List<Sample> read(Path folder, List<String> names, PictureFiles pictures) {
        List<String> classes = classes(folder);
        if (!classes.isEmpty()
                && classes.stream().allMatch(name -> ClassNames.piece(name).isEmpty())) {
            throw new UnreadableInputException(
                            "none of the classes names a piece, as white-pawn, wP or P does: " + classes)
                    .in(folder.toString());
        }
        List<Sample> samples = new ArrayList<>();
        for (String name : classes.isEmpty() ? List.<String>of() : names) {
            Path file = folder.resolve(PictureFiles.stem(name).replaceFirst("(^|/)images/", "$1labels/") + ".txt");
            if (Files.exists(file)) {
                DecodedImage size = pictures.decode(name, 1);
                List<PieceBox> boxes = new ArrayList<>();
                for (String line : Table.text(file).lines().toList()) {
                    try {
                        if (!line.isBlank()) {
                            box(line, classes, size).ifPresent(boxes::add);
                        }
                    } catch (IllegalArgumentException e) {
                        throw new UnreadableInputException("'" + line + "' is not a known class and a box", e)
                                .in(file.toString());
                    }
                }
                samples.add(pictures.sample(name, new Label(Optional.empty(), false, List.of()), boxes));
            }
        }
        return samples;
    }

    /** Classes that are not pieces, such as the board, are skipped. */
    private static Optional<PieceBox> box(String line, List<String> classes, DecodedImage size) {
        double[] row = Arrays.stream(line.strip().split("\\s+"))
                .mapToDouble(Double::parseDouble)
                .toArray();
        if (row.length != 5 || row[0] < 0 || row[0] >= classes.size()) {
            throw new IllegalArgumentException();
        }
        return ClassNames.piece(classes.get((int) row[0]))
                .map(piece -> new PieceBox(
                        piece,
                        (row[1] - row[3] / 2) * size.width(),
                        (row[2] - row[4] / 2) * size.height(),
                        (row[1] + row[3] / 2) * size.width(),
                        (row[2] + row[4] / 2) * size.height(),
                        1));
    }

    /** The names are in {@code classes.txt}, or in a {@code data.yaml} that a split's folder shares with its siblings. */
    private static List<String> classes(Path folder) {
        if (Files.exists(folder.resolve("classes.txt"))) {
            return Table.text(folder.resolve("classes.txt")).lines().toList();
        }
        Path file = Files.exists(folder.resolve("data.yaml"))
                ? folder.resolve("data.yaml")
                : folder.resolve("../data.yaml");
        if (!Files.exists(file)) {
            return List.of();
        }
        try {
            Object root = new Yaml(new SafeConstructor(new LoaderOptions())).load(Table.text(file));
            Object names = root instanceof Map<?, ?> map ? map.get("names") : null;
            if (names instanceof Map<?, ?> byNumber) {
                return IntStream.range(0, byNumber.size())
                        .mapToObj(i -> String.valueOf(byNumber.get(i)))
                        .toList();
            }
            if (names instanceof List<?> list) {
                return list.stream().map(String::valueOf).toList();
            }
            throw new UnreadableInputException("it has no 'names'").in(file.toString());
        } catch (YAMLException e) {
            throw new UnreadableInputException("malformed YAML: " + e.getMessage(), e).in(file.toString());
        }
    }
}
