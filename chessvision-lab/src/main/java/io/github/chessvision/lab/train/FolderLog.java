package io.github.chessvision.lab.train;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.chessvision.core.image.Point;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;

/** A run's settings, its figures as JSON lines, and its learning curves, in its folder. */
final class FolderLog {
    static final String METRICS = "metrics.jsonl";
    static final String CURVES = "curves.svg";

    private final Path folder;

    /** Refuses a folder that holds a run with other settings, whose checkpoint would be resumed or lost. */
    FolderLog(Path folder, Map<String, String> settings) throws IOException {
        this.folder = Files.createDirectories(folder);
        Path file = folder.resolve("settings.json");
        String json = new Gson().toJson(settings) + "\n";
        if (Files.exists(folder.resolve(Trainer.WEIGHTS))
                && !(Files.exists(file) && Files.readString(file).equals(json))) {
            throw new IllegalArgumentException(
                    folder + " holds a run with other settings; name another folder with --run");
        }
        boolean isRun = Files.exists(file)
                && Files.readString(file, StandardCharsets.ISO_8859_1)
                        .matches("\\{(\".*\",)?\"seed\":\"-?\\d+\".*\\}\n");
        for (String name : List.of("settings.json", METRICS, CURVES, Trainer.BEST)) {
            if (!isRun && Files.exists(folder.resolve(name))) {
                throw new IllegalArgumentException(
                        folder.resolve(name) + " exists and is not a training run's; name another folder with --run");
            }
        }
        Files.writeString(file, json);
    }

    void add(Checkpoint checkpoint) {
        JsonObject line = new JsonObject();
        line.addProperty("step", checkpoint.step());
        checkpoint.metrics().forEach(line::addProperty);
        try {
            Path file = Files.writeString(
                    folder.resolve(METRICS), line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            List<JsonObject> history = Files.readAllLines(file).stream()
                    .map(text -> JsonParser.parseString(text).getAsJsonObject())
                    .toList();
            Files.writeString(
                    folder.resolve(CURVES),
                    LearningCurves.svg(curve(history, "training/loss"), curve(history, "validation/loss")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Point> curve(List<JsonObject> history, String metric) {
        return history.stream()
                .map(line -> new Point(
                        line.get("step").getAsDouble(), line.get(metric).getAsDouble()))
                .toList();
    }
}
