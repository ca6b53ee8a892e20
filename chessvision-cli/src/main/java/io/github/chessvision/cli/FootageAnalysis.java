package io.github.chessvision.cli;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.core.track.FrameSource;
import io.github.chessvision.core.track.GameFollower;
import io.github.chessvision.core.track.Sighting;
import io.github.chessvision.core.track.View;
import io.github.chessvision.draw.Diagram;
import io.github.chessvision.draw.Overlay;
import io.github.chessvision.opencv.BufferedImages;
import io.github.chessvision.rules.Pgn;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Follows a board through footage, and has each position analysed and drawn once it has settled. */
final class FootageAnalysis implements Closeable {
    /** Making a move disturbs the board for less than this. */
    private static final Duration RESTLESS = Duration.ofMillis(1500);

    /** A square that the classifier gives less than this is marked as doubtful. */
    private static final double LEAST_SURE = 0.8;

    private final ChessVisionCommand session;
    private final GameFollower follower;
    private final BiFunction<Position, Duration, Assessment> analyst;
    private final @Nullable DrawingFile pictures;
    private final @Nullable OverlayVideo video;

    private @Nullable Position shown;
    private @Nullable Assessment assessment;
    private int drawn;
    private Duration settledAt = Duration.ZERO;
    private View told = View.SETTLED;

    /** The overlay is a video if it is named as one, and else a numbered picture for each position. */
    FootageAnalysis(
            ChessVisionCommand session,
            GameFollower follower,
            BiFunction<Position, Duration, Assessment> analyst,
            @Nullable DrawingFile overlay)
            throws IOException {
        this.session = session;
        this.follower = follower;
        this.analyst = analyst;
        this.video = overlay != null && overlay.isVideo() ? new OverlayVideo(overlay.output()) : null;
        this.pictures = video == null ? overlay : null;
        if (pictures != null) {
            pictures.checkNumbered();
        }
    }

    /** Returns what to tell whoever holds the camera; empty if all is well. */
    static Optional<String> advice(View view) {
        return switch (view) {
            case NO_BOARD -> Optional.of("no board in view");
            case MOVING -> Optional.of("hold still");
            case SETTLED -> Optional.empty();
        };
    }

    /** Takes all of the frames, and returns whether any position was seen. */
    boolean follow(FrameSource source) throws IOException {
        Frame last = null;
        for (Optional<Frame> frame = source.next(); frame.isPresent(); frame = source.next()) {
            last = frame.get();
            follower.accept(last);
            advise(last.time());
            if (follower.view() == View.SETTLED) {
                analyseIfNew(last);
            }
            if (video != null) {
                video.write(Frame.of(BufferedImages.toPixels(overlay(last).toImage()), last.time()), shown != null);
            }
        }
        if (last != null && follower.view() == View.MOVING) {
            // Footage often ends with its last move, before the board has been seen at rest.
            follower.accept(new Frame(last.image(), last.time(), true));
            analyseIfNew(last);
        }
        if (video != null && shown != null) {
            video.keep();
        }
        return shown != null;
    }

    private void advise(Duration time) {
        View view = follower.view();
        if (view == View.SETTLED) {
            settledAt = time;
        }
        if (view != told && (view != View.MOVING || time.minus(settledAt).compareTo(RESTLESS) > 0)) {
            told = view;
            advice(view).ifPresent(words -> session.note(Pgn.clock(time) + ": " + words));
        }
    }

    private void analyseIfNew(Frame frame) throws IOException {
        Optional<Position> now = follower.position().filter(position -> !position.equals(shown));
        if (now.isEmpty()) {
            return;
        }
        shown = now.get();
        assessment = analyst.apply(shown, frame.time());
        List<Square> unclear = unclearSquares(shown);
        if (!unclear.isEmpty()) {
            session.note(Pgn.clock(frame.time()) + ": doubtful; check " + Batch.names(unclear));
        }
        if (pictures != null) {
            pictures.numbered(++drawn).write(Optional.of(overlay(frame)), diagram(shown, assessment));
        }
    }

    /** The squares on which the camera saw something else, and which no move seen since the game's start vouches for. */
    private List<Square> unclearSquares(Position position) {
        if (follower.sighting().isEmpty() || follower.corners().isEmpty()) {
            return List.of();
        }
        Sighting seen = follower.sighting().get();
        Homography toCells = seen.corners().gridToImage().inverse();
        Homography toImage = follower.corners().get().gridToImage();
        ToIntFunction<Square> cell = square -> {
            Point middle = toCells.map(toImage.map(square.file() + 0.5, 7.5 - square.rank()));
            return 8 * (int) middle.y() + (int) middle.x();
        };
        boolean fromStart = position.placement().equals(Placement.START)
                || follower.games().stream()
                        .anyMatch(game -> game.start().placement().equals(Placement.START)
                                && game.end().equals(position));
        return Square.ALL.stream()
                .filter(square -> !fromStart
                        && seen.evidence()
                                        .probability(
                                                cell.applyAsInt(square),
                                                position.placement().label(square.index()))
                                < LEAST_SURE)
                .toList();
    }

    private Diagram diagram(Position position, Assessment on) {
        Diagram plain = Diagram.of(position.placement()).marking(unclearSquares(position));
        return on.drawnOn(follower.corners().map(plain::seenAs).orElse(plain));
    }

    private Overlay overlay(Frame frame) {
        Overlay overlay = Overlay.on(DecodedImage.whole(frame.image()));
        Optional<BoardCorners> corners = follower.corners().filter(any -> follower.view() != View.NO_BOARD);
        if (shown == null || assessment == null || corners.isEmpty()) {
            return overlay.withCaption(List.of(follower.view() == View.NO_BOARD ? "No board in view" : "Hold still"));
        }
        return overlay.withBoard(corners.get(), diagram(shown, assessment))
                .withCaption(told == View.MOVING ? List.of("Hold still") : assessment.caption());
    }

    @Override
    public void close() throws IOException {
        if (video != null) {
            video.close();
        }
    }
}
