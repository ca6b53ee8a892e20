package io.github.chessvision.lab.dataset;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.PositionInterpreter;
import io.github.chessvision.core.chess.Problem;
import io.github.chessvision.core.chess.Report;
import io.github.chessvision.lab.eval.Share;
import io.github.chessvision.lab.eval.Sheet;
import io.github.chessvision.rules.RulesInterpreter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Counts what a list of placements holds. */
record Census(List<Placement> placements) {
    private static final int PIECES_PER_BAND = 4;

    List<Sheet> sheets() {
        PositionInterpreter rules = new RulesInterpreter();
        List<Report> reports =
                placements.stream().map(Position::of).map(rules::interpret).toList();
        return List.of(classes(), fullness(), heatMap(), legality(reports), checks(reports));
    }

    private Sheet classes() {
        List<List<String>> rows = new ArrayList<>();
        long squares = 64L * placements.size();
        rows.add(row(
                "empty",
                squares
                        - placements.stream()
                                .mapToLong(Placement.NONE::differences)
                                .sum(),
                squares));
        for (Piece piece : Piece.ALL) {
            rows.add(row(
                    words(piece),
                    placements.stream()
                            .mapToLong(placement -> placement.count(piece))
                            .sum(),
                    squares));
        }
        return new Sheet("Classes", List.of("class", "squares", "share"), rows);
    }

    private Sheet fullness() {
        List<List<String>> rows = new ArrayList<>();
        placements.stream()
                .map(placement -> Math.floorDiv(Placement.NONE.differences(placement) - 1, PIECES_PER_BAND))
                .collect(Collectors.groupingBy(band -> band, TreeMap::new, Collectors.counting()))
                .forEach((band, boards) -> rows.add(row(
                        band < 0 ? "0" : (band * PIECES_PER_BAND + 1) + "-" + (band + 1) * PIECES_PER_BAND,
                        boards,
                        placements.size())));
        return new Sheet("Pieces on a board", List.of("pieces", "boards", "share"), rows);
    }

    private Sheet heatMap() {
        return Sheet.bySquare(
                "Boards on which a square is occupied",
                square -> placements.stream()
                                .filter(placement -> placement.at(square).isPresent())
                                .count()
                        / (double) placements.size());
    }

    private Sheet legality(List<Report> reports) {
        List<List<String>> rows = new ArrayList<>();
        long legal = reports.stream().filter(Report::legal).count();
        rows.add(row("legal", legal, reports.size()));
        rows.add(row("illegal", reports.size() - legal, reports.size()));
        tally(reports, report -> report.problems().stream().map(Census::reason), rows);
        return new Sheet(
                "Legality, with either side to move (a board may have several faults)",
                List.of("", "boards", "share"),
                rows);
    }

    private static String reason(Problem problem) {
        return "  "
                + problem.getClass()
                        .getSimpleName()
                        .replaceAll("(?<=.)([A-Z])", " $1")
                        .toLowerCase(Locale.ROOT);
    }

    private Sheet checks(List<Report> reports) {
        List<List<String>> rows = new ArrayList<>();
        tally(reports, report -> report.attacks().stream().map(attack -> words(attack.king()) + " king"), rows);
        tally(reports, report -> report.attacks().stream().map(attack -> "  by a " + words(attack.attacker())), rows);
        rows.add(row("checkmate", reports.stream().filter(Report::checkmate).count(), reports.size()));
        return new Sheet("Checks", List.of("", "boards", "share"), rows);
    }

    private static void tally(List<Report> reports, Function<Report, Stream<String>> names, List<List<String>> rows) {
        reports.stream()
                .flatMap(report -> names.apply(report).distinct())
                .collect(Collectors.groupingBy(name -> name, TreeMap::new, Collectors.counting()))
                .forEach((name, count) -> rows.add(row(name, count, reports.size())));
    }

    private static String words(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private static List<String> row(String name, long count, long total) {
        return List.of(name, Long.toString(count), Share.percent((double) count / total));
    }
}
