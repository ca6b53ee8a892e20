package io.github.chessvision.core.chess;

import java.util.Locale;

/** Reads a FEN as people type and paste it. */
final class TypedFen {
    private TypedFen() {}

    static Position parse(String text) {
        // Word processors turn hyphens into dashes and spaces into no-break ones; files may begin with a byte order
        // mark.
        String[] fields = text.replaceFirst("(?is)^\\W*FEN\\b:?(.*?)]?\\s*$", "$1")
                .replaceAll("\\p{Pd}", "-")
                .replaceAll("[\\s\\p{Z}\\p{Cf}\\p{Pi}\\p{Pf}_\"']+", " ")
                .replaceFirst("^((?:[^/]*/){7}[^/]+)/(?= |$)", "$1")
                .replaceAll(" ?/ ?", "/")
                .strip()
                .split(" ", -1);
        if (fields[0].isEmpty()) {
            throw new IllegalArgumentException("the FEN is empty");
        }
        if (fields.length > 6) {
            throw new IllegalArgumentException("a FEN has at most 6 fields, but this has " + fields.length);
        }
        Position position = Position.of(Placement.parse(fields[0]));
        if (fields.length > 1) {
            position = position.withTurn(side(fields[1]), Basis.GIVEN);
        }
        if (fields.length > 2) {
            position = position.withCastling(Castling.parse(fields[2]), Basis.GIVEN);
        }
        if (fields.length > 3) {
            position = position.withEnPassant(fields[3].equals("-") ? null : Square.parse(fields[3]), Basis.GIVEN);
        }
        return position.withCounters(
                fields.length > 4 ? counter(fields[4]) : 0, fields.length > 5 ? Math.max(1, counter(fields[5])) : 1);
    }

    private static Side side(String field) {
        return switch (field.toLowerCase(Locale.ROOT)) {
            case "w", "white" -> Side.WHITE;
            case "b", "black" -> Side.BLACK;
            default -> throw new IllegalArgumentException("'" + field + "' is not a side to move: use w or b");
        };
    }

    private static int counter(String field) {
        if (!field.matches("[0-9]{1,6}")) {
            throw new IllegalArgumentException("'" + field + "' is not a move counter");
        }
        return Integer.parseInt(field);
    }
}
