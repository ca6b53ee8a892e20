package io.github.chessvision.lab.games;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.files.FileNames;
import io.github.chessvision.core.track.FrameSource;
import io.github.chessvision.rules.Pgn;
import io.github.chessvision.synth.film.GameFilm;
import io.github.chessvision.synth.scene.Stage;
import io.github.chessvision.video.Clip;
import io.github.chessvision.video.Footage;
import io.github.chessvision.video.VideoWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A folder with footage and its truth. {@code moves.txt} has the start FEN, then the moves in UCI, and may have a third
 * line with the second at which the hand had left after each. The footage is {@code game.*}, or else the photos.
 */
record FilmedGame(Path folder, Game game) {
    private static final String MOVES = "moves.txt";
    private static final List<String> VIDEOS =
            List.of("game.mp4", "game.gif", "game.mov", "game.mkv", "game.webm", "game.avi");

    /** Opens a game's folder, or each one in a folder. */
    static List<FilmedGame> atOrUnder(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            List<Path> folders = Stream.concat(Stream.of(folder), entries.sorted(FileNames.NATURAL_ORDER))
                    .filter(entry -> Files.exists(entry.resolve(MOVES)))
                    .toList();
            if (folders.isEmpty()) {
                throw new UnreadableInputException("no " + MOVES + " in it or in its folders").in(folder.toString());
            }
            return folders.stream().map(FilmedGame::open).toList();
        } catch (IOException e) {
            throw UnreadableInputException.of(folder.toString(), e);
        }
    }

    private static FilmedGame open(Path folder) {
        Path file = folder.resolve(MOVES);
        try {
            List<String> lines = Files.readAllLines(file).stream()
                    .filter(line -> !line.isBlank())
                    .toList();
            if (lines.size() < 2) {
                throw new IllegalArgumentException("it needs a line with a FEN and a line of moves");
            }
            Game game = new Game(
                    Position.parse(lines.get(0)),
                    words(lines.get(1)).map(Move::parse).toList(),
                    lines.stream()
                            .skip(2)
                            .flatMap(FilmedGame::words)
                            .map(Clip::parseTime)
                            .toList(),
                    Map.of());
            return new FilmedGame(folder, game);
        } catch (IOException e) {
            throw UnreadableInputException.of(file.toString(), e);
        } catch (IllegalArgumentException e) {
            throw new UnreadableInputException(String.valueOf(e.getMessage()), e).in(file.toString());
        }
    }

    private static Stream<String> words(String line) {
        return Arrays.stream(line.strip().split("\\s+", -1));
    }

    /** Films a game into a new folder. */
    static FilmedGame render(Game game, Stage stage, GameFilm.Manner manner, RandomGenerator random, Path folder)
            throws IOException {
        Files.createDirectory(folder);
        Game timed;
        try (VideoWriter video = new VideoWriter(folder.resolve(VIDEOS.get(0)))) {
            timed = GameFilm.film(game, stage, manner, random, frame -> {
                try {
                    video.write(frame);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        }
        Files.write(
                folder.resolve(MOVES),
                List.of(
                        game.start().fen(),
                        game.moves().stream().map(Move::toString).collect(Collectors.joining(" ")),
                        timed.times().stream().map(Pgn::clock).collect(Collectors.joining(" "))));
        return new FilmedGame(folder, timed);
    }

    FrameSource footage(ImageDecoder images) {
        Path video = VIDEOS.stream()
                .map(folder::resolve)
                .filter(Files::exists)
                .findFirst()
                .orElse(folder);
        return Footage.open(video, images, Clip.WHOLE);
    }
}
