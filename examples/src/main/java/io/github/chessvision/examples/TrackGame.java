package io.github.chessvision.examples;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.track.FrameSource;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.rules.Pgn;
import io.github.chessvision.video.Footage;
import java.nio.file.Path;
import java.util.List;

/** Follows a filmed game: prints each move as it is made, then the PGN. */
public final class TrackGame {
    private TrackGame() {}

    public static void main(String[] args) {
        try (ChessVision vision = ChessVision.create();
                FrameSource footage = Footage.video(Path.of(args[0]))) {
            List<Game> games = vision.track(footage, TrackOptions.DEFAULT, event -> {
                if (event instanceof GameEvent.Moved moved) {
                    System.out.println(moved.time().toSeconds() + " s: " + moved.san());
                }
            });
            games.forEach(game -> System.out.println(Pgn.write(game)));
        }
    }
}
