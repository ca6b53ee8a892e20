package io.github.chessvision.examples;

import io.github.chessvision.ChessVision;
import io.github.chessvision.analysis.AnalysisLinks;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.read.Reading;
import java.nio.file.Path;

/** Reads a picture, and says what an application would want to know of each board. */
public final class ReadPicture {
    private ReadPicture() {}

    public static void main(String[] args) {
        try (ChessVision vision = ChessVision.create()) {
            for (Reading board : vision.read(Path.of(args[0]))) {
                System.out.println(board.fen());
                if (!board.confident()) {
                    System.out.println("please check " + board.doubtfulSquares());
                }
                board.report().problems().forEach(problem -> System.out.println(problem.message()));
                System.out.println(AnalysisLinks.lichess(board.position()));
            }
        } catch (UnreadableInputException e) {
            System.out.println(e.getMessage());
        }
    }
}
