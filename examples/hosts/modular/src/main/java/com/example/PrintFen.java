package com.example;

import io.github.chessvision.ChessVision;
import java.nio.file.Path;

/** Prints the FEN of every board in a picture. */
public class PrintFen {
    public static void main(String[] args) {
        try (ChessVision vision = ChessVision.create()) {
            vision.read(Path.of(args[0])).forEach(board -> System.out.println(board.fen()));
        }
    }
}
