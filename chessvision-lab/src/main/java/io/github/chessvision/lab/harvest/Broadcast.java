package io.github.chessvision.lab.harvest;

import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.lab.data.LabelsTable;
import io.github.chessvision.synth.Table;
import io.github.chessvision.video.Clip;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * One video to harvest.
 *
 * @param start the position that the clip begins with, if the digital board is not to be trusted for it
 * @param pgn a file whose games stand in for the digital board
 * @param real the corners of the real board; empty to find it
 * @param digital the corners of the digital board; empty to find it
 */
record Broadcast(
        Path video, Clip clip, Optional<Position> start, Optional<Path> pgn, List<Point> real, List<Point> digital) {
    /** Reads settings by name, as the options and a list's columns give them; a blank one is not given. */
    static Broadcast of(Path video, Path folder, UnaryOperator<String> settings) {
        Function<String, Optional<String>> given =
                name -> Optional.of(settings.apply(name).strip()).filter(text -> !text.isEmpty());
        return new Broadcast(
                video,
                new Clip(
                        given.apply("from").map(Clip::parseTime).orElse(Duration.ZERO),
                        given.apply("to").map(Clip::parseTime),
                        OptionalInt.empty()),
                given.apply("start").map(Position::parse),
                given.apply("pgn").map(folder::resolve),
                LabelsTable.corners(settings.apply("real").strip()),
                LabelsTable.corners(settings.apply("digital").strip()));
    }

    /** Reads a table with a row for each video; its paths count from the table's folder. */
    static List<Broadcast> listedIn(Path table) {
        Path folder = table.toAbsolutePath().resolveSibling("");
        List<Broadcast> broadcasts = new ArrayList<>();
        Table.forEachRow(
                table,
                List.of("video"),
                row -> broadcasts.add(
                        of(folder.resolve(row.get("video").strip()), folder, name -> LabelsTable.optional(row, name))));
        return broadcasts;
    }
}
