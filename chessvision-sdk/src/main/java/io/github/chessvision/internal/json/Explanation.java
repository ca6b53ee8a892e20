package io.github.chessvision.internal.json;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Report;
import io.github.chessvision.core.chess.Side;
import java.util.ArrayList;
import java.util.List;

/** A report in plain words. */
public final class Explanation {
    private Explanation() {}

    public static List<String> sentences(Position position, Report report) {
        List<String> sentences = new ArrayList<>();
        if (report.legal()) {
            sentences.add(position.isChess960() ? "The position is legal in Chess960." : "The position is legal.");
        }
        report.problems().forEach(problem -> sentences.add("Illegal: " + problem.message() + "."));
        report.attacks().forEach(attack -> sentences.add("Check: " + attack.message() + "."));
        for (Side side : Side.values()) {
            if (report.checkmated().contains(side)) {
                sentences.add("Checkmate: " + name(side) + " is mated.");
            }
            if (report.stalemated().contains(side)) {
                boolean unsure = position.turnBasis() == Basis.ASSUMED;
                sentences.add(
                        unsure
                                ? "Stalemate, if " + name(side) + " is to move."
                                : "Stalemate: " + name(side) + " has no move.");
            }
        }
        return sentences;
    }

    public static String name(Side side) {
        return side == Side.WHITE ? "White" : "Black";
    }
}
