package io.github.chessvision.lab.data;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.detect.PieceBox;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.synth.Table;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the JSON labels of ChessReD and of chesscog. */
final class JsonLabels {
    static final String CHESSRED = "annotations.json";

    private JsonLabels() {}

    /** Keeps the pictures that are present, since ChessReD's parts are downloaded apart. */
    static List<Sample> chessRed(Path file, PictureFiles pictures) {
        return parse(file, root -> {
            Map<Integer, Piece> categories = new HashMap<>();
            for (JsonObject category : objects(root, "categories")) {
                ClassNames.piece(field(category, "name").getAsString())
                        .ifPresent(piece -> categories.put(field(category, "id").getAsInt(), piece));
            }
            JsonObject annotations = field(root, "annotations").getAsJsonObject();
            Map<Integer, List<JsonObject>> pieces = byImage(objects(annotations, "pieces"));
            Map<Integer, List<JsonObject>> corners = byImage(objects(annotations, "corners"));
            List<Sample> samples = new ArrayList<>();
            for (JsonObject image : objects(root, "images")) {
                int id = field(image, "id").getAsInt();
                Placement placement = Placement.NONE;
                List<PieceBox> boxes = new ArrayList<>();
                for (JsonObject mark : pieces.getOrDefault(id, List.of())) {
                    Piece piece = categories.get(field(mark, "category_id").getAsInt());
                    placement = placement.with(
                            Square.parse(field(mark, "chessboard_position").getAsString()), piece);
                    if (piece != null && mark.has("bbox")) {
                        boxes.add(box(piece, mark.getAsJsonArray("bbox")));
                    }
                }
                // The corners are named as White sees them.
                List<Point> points = corners.getOrDefault(id, List.of()).stream()
                        .limit(1)
                        .flatMap(mark -> Stream.of("top_left", "top_right", "bottom_right", "bottom_left")
                                .map(name -> point(field(field(mark, "corners").getAsJsonObject(), name))))
                        .toList();
                String name = field(image, "path").getAsString();
                if (Files.exists(file.resolveSibling(name))) {
                    samples.add(pictures.sample(name, new Label(Optional.of(placement), true, points), boxes));
                }
            }
            if (samples.isEmpty()) {
                throw new IllegalArgumentException("none of its pictures is present");
            }
            return samples;
        });
    }

    /** Each picture has a file beside it; its corners are in no order, and {@code white_turn} is the camera's side. */
    static List<Sample> chesscog(Path folder, List<String> names, PictureFiles pictures) {
        List<Sample> samples = new ArrayList<>();
        for (String name : names) {
            Path file = folder.resolve(PictureFiles.stem(name) + ".json");
            if (Files.exists(file)) {
                samples.add(parse(file, root -> {
                    List<Point> points = list(root, "corners").stream()
                            .map(JsonLabels::point)
                            .toList();
                    if (!points.isEmpty()) {
                        int turns = field(root, "white_turn").getAsBoolean() ? 0 : 2;
                        points = BoardCorners.inAnyOrder(points, BoardKind.PHOTO)
                                .turned(turns)
                                .points();
                    }
                    List<PieceBox> boxes = objects(root, "pieces").stream()
                            .flatMap(mark -> ClassNames.piece(
                                            field(mark, "piece").getAsString())
                                    .stream()
                                    .map(piece -> box(piece, field(mark, "box").getAsJsonArray())))
                            .toList();
                    Placement placement =
                            LabelsTable.placement(field(root, "fen").getAsString());
                    return pictures.sample(name, new Label(Optional.of(placement), true, points), boxes);
                }));
            }
        }
        return samples;
    }

    private static <T> T parse(Path file, Function<JsonObject, T> reader) {
        try {
            return reader.apply(JsonParser.parseString(Table.text(file)).getAsJsonObject());
        } catch (JsonParseException
                | IllegalStateException
                | IllegalArgumentException
                | IndexOutOfBoundsException
                | UnsupportedOperationException
                | ClassCastException e) {
            throw new UnreadableInputException("malformed labels: " + e.getMessage(), e).in(file.toString());
        }
    }

    private static JsonElement field(JsonObject object, String name) {
        if (!object.has(name)) {
            throw new IllegalArgumentException("'" + name + "' is missing");
        }
        return object.get(name);
    }

    private static List<JsonElement> list(JsonObject object, String name) {
        return object.has(name) ? object.getAsJsonArray(name).asList() : List.of();
    }

    private static List<JsonObject> objects(JsonObject object, String name) {
        return list(object, name).stream().map(JsonElement::getAsJsonObject).toList();
    }

    private static Map<Integer, List<JsonObject>> byImage(List<JsonObject> marks) {
        return marks.stream()
                .collect(Collectors.groupingBy(mark -> field(mark, "image_id").getAsInt()));
    }

    private static Point point(JsonElement pair) {
        return new Point(
                pair.getAsJsonArray().get(0).getAsDouble(),
                pair.getAsJsonArray().get(1).getAsDouble());
    }

    /** Reads x, y, width and height. */
    private static PieceBox box(Piece piece, JsonArray numbers) {
        Point corner = point(numbers);
        return new PieceBox(
                piece,
                corner.x(),
                corner.y(),
                corner.x() + numbers.get(2).getAsDouble(),
                corner.y() + numbers.get(3).getAsDouble(),
                1);
    }
}
