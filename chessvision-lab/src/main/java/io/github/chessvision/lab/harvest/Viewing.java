package io.github.chessvision.lab.harvest;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.board.ClassifiedBoard;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.core.track.GameFollower;
import io.github.chessvision.core.track.Sighting;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.opencv.OpenCvRectifier;
import io.github.chessvision.rules.Pgn;
import io.github.chessvision.synth.Pictures;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One pass through a broadcast: it tracks the digital board, and puts settled shots of the real one aside. */
final class Viewing {
    private static final Duration SEARCH_EVERY = Duration.ofSeconds(1);

    /** A shot with a cell this likely to be covered is dropped. */
    private static final double HAND = 0.5;

    final List<Shot> shots = new ArrayList<>();

    /** A small picture of the digital board for each time at which it was read. */
    final NavigableMap<Duration, Path> screens = new TreeMap<>();

    int withHands;

    private final ChessVision vision;
    private final Broadcast broadcast;
    private final Path scratch;
    private final List<Game> known;
    private @Nullable GameFollower real;
    private @Nullable GameFollower digital;
    private Duration nextSearch = Duration.ZERO;

    Viewing(ChessVision vision, Broadcast broadcast, Path scratch) {
        this.vision = vision;
        this.broadcast = broadcast;
        this.scratch = scratch;
        known = broadcast.pgn().map(Viewing::games).orElse(List.of());
        if (known.isEmpty() && broadcast.pgn().isPresent()) {
            throw new UnreadableInputException("the file holds no game")
                    .in(broadcast.pgn().get().toString());
        }
    }

    void accept(Frame frame) {
        if (real == null && frame.time().compareTo(nextSearch) >= 0) {
            nextSearch = frame.time().plus(SEARCH_EVERY);
            search(frame.image());
        }
        if (digital != null) {
            read(digital, frame).ifPresent(this::keepScreen);
        }
        if (real != null) {
            read(real, frame).ifPresent(this::keepShot);
        }
    }

    private static Optional<Sighting> read(GameFollower follower, Frame frame) {
        follower.accept(frame);
        return follower.sighting().filter(seen -> seen.frame().equals(frame));
    }

    private void search(Pixels image) {
        List<BoardCorners> boards = vision.locator().locate(image);
        List<Point> realCorners = broadcast.real().isEmpty() ? largest(boards, BoardKind.PHOTO) : broadcast.real();
        List<Point> digitalCorners =
                broadcast.digital().isEmpty() ? largest(boards, BoardKind.DIAGRAM) : broadcast.digital();
        if (!realCorners.isEmpty() && (!known.isEmpty() || !digitalCorners.isEmpty())) {
            real = follower(realCorners);
            digital = digitalCorners.isEmpty() || digitalCorners.equals(realCorners) ? null : follower(digitalCorners);
        }
    }

    private static List<Point> largest(List<BoardCorners> boards, BoardKind kind) {
        return boards.stream()
                .filter(board -> board.kind() == kind)
                .max(Comparator.comparingDouble(BoardCorners::squareSize))
                .map(BoardCorners::points)
                .orElse(List.of());
    }

    private GameFollower follower(List<Point> corners) {
        TrackOptions options = TrackOptions.DEFAULT.withReading(ReadOptions.DEFAULT.withCorners(corners));
        return vision.follower(broadcast.start().map(options::withStart).orElse(options));
    }

    private void keepScreen(Sighting seen) {
        double scale = 8.0 / ReviewSheet.SIDE;
        Homography view =
                Homography.scaling(scale, scale, 0, 0).then(seen.corners().gridToImage());
        Path file = scratch.resolve("screen-" + screens.size() + ".jpg");
        Pictures.save(new OpenCvRectifier().warp(seen.frame().image(), view, ReviewSheet.SIDE, ReviewSheet.SIDE), file);
        screens.put(seen.frame().time(), file);
    }

    private void keepShot(Sighting seen) {
        long outside = ClassifiedBoard.outside(seen.frame().image(), seen.corners());
        if (IntStream.range(0, 64)
                .anyMatch(cell -> (outside >>> cell & 1) == 0 && seen.evidence().hidden(cell) > HAND)) {
            withHands++;
            return;
        }
        Optional<BoardCorners> screen =
                Optional.ofNullable(digital).flatMap(GameFollower::sighting).map(Sighting::corners);
        shots.add(Shot.of(seen, screen, scratch.resolve("shot-" + shots.size() + ".jpg")));
    }

    /**
     * Ends the pass, and returns the positions that were played.
     *
     * @throws UnreadableInputException if a board was not found, or no move was seen
     */
    Timeline finish() {
        if (real == null) {
            throw new UnreadableInputException(
                    known.isEmpty()
                            ? "no frame shows both a real and a digital board; give their corners, or a PGN"
                            : "no real board was found; give its corners");
        }
        if (!known.isEmpty() || digital == null) {
            return Timeline.of(known);
        }
        digital.finish();
        if (digital.games().isEmpty()) {
            throw new UnreadableInputException("no move was seen on the digital board");
        }
        return Timeline.of(digital.games());
    }

    /** Only the moves are used, so the encoding of names does not matter. */
    private static List<Game> games(Path pgn) {
        try {
            return Pgn.read(new String(ImageFiles.read(pgn), StandardCharsets.UTF_8));
        } catch (IllegalArgumentException e) {
            throw new UnreadableInputException(String.valueOf(e.getMessage()), e).in(pgn.toString());
        }
    }
}
