package io.github.chessvision.lab.data;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.synth.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells how a folder is labelled, among the layouts that the field uses, and reads the two simplest. */
final class Layouts {
    private static final Pattern PLACEMENT_IN_NAME =
            Pattern.compile("(?:[pnbrqkPNBRQK1-8]{1,8}[-_]){7}[pnbrqkPNBRQK1-8]{1,8}");
    private static final Pattern LAST_NUMBER = Pattern.compile("0*(\\d+)\\D*$");

    private Layouts() {}

    static List<Sample> read(Path folder) throws IOException {
        PictureFiles pictures = new PictureFiles(folder);
        if (Files.exists(folder.resolve(LabelsTable.FILE))) {
            return LabelsTable.read(folder);
        }
        if (Files.exists(folder.resolve("fen.csv"))) {
            return fenTable(folder.resolve("fen.csv"), pictures);
        }
        if (Files.exists(folder.resolve(JsonLabels.CHESSRED))) {
            return JsonLabels.chessRed(folder.resolve(JsonLabels.CHESSRED), pictures);
        }
        List<String> names = pictures.names();
        List<Sample> samples = YoloBoxes.read(folder, names, pictures);
        samples = samples.isEmpty() ? JsonLabels.chesscog(folder, names, pictures) : samples;
        samples = samples.isEmpty() ? namedByFen(names, pictures) : samples;
        samples = samples.isEmpty() ? TileFolders.read(names, pictures) : samples;
        if (samples.isEmpty()) {
            throw new UnreadableInputException(
                            "no labels found: expected labels.tsv, fen.csv, annotations.json, YOLO"
                                    + " boxes with data.yaml, a .json beside each picture, FENs as file names or a folder for each piece")
                    .in(folder.toString());
        }
        return samples;
    }

    private static List<Sample> namedByFen(List<String> names, PictureFiles pictures) {
        List<Sample> samples = new ArrayList<>();
        for (String name : names) {
            Matcher fen = PLACEMENT_IN_NAME.matcher(name.substring(name.lastIndexOf('/') + 1));
            try {
                if (fen.lookingAt()) {
                    Placement placement = Placement.parse(fen.group().replace('_', '-'));
                    samples.add(pictures.sample(name, new Label(Optional.of(placement), false, List.of()), List.of()));
                }
            } catch (IllegalArgumentException e) {
                throw new UnreadableInputException(Objects.toString(e.getMessage()), e).in(name);
            }
        }
        return samples;
    }

    /** A {@code frame} is a picture's name, or the number at the end of one. */
    private static List<Sample> fenTable(Path table, PictureFiles pictures) throws IOException {
        Map<String, List<String>> byFrame = new HashMap<>();
        for (String name : pictures.names()) {
            String stem = PictureFiles.stem(name);
            Set<String> keys = new HashSet<>(List.of(name, name.substring(name.lastIndexOf('/') + 1), stem));
            LAST_NUMBER.matcher(stem).results().forEach(number -> keys.add(number.group(1)));
            keys.forEach(key ->
                    byFrame.computeIfAbsent(key, unused -> new ArrayList<>()).add(name));
        }
        List<Sample> samples = new ArrayList<>();
        Table.forEachRow(table, List.of("frame", "fen"), row -> {
            String frame = row.get("frame");
            List<String> matches = byFrame.getOrDefault(frame.replaceFirst("^0+(?=\\d+$)", ""), List.of());
            if (matches.size() != 1) {
                throw new IllegalArgumentException(matches.size() + " pictures match frame '" + frame + "'");
            }
            Label label = new Label(Optional.of(LabelsTable.placement(row.get("fen"))), true, List.of());
            samples.add(pictures.sample(matches.get(0), label, List.of()));
        });
        return samples;
    }
}
