package io.github.chessvision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.GameFollower;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.draw.Diagram;
import io.github.chessvision.opencv.BufferedImages;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Follows drawn games through the whole path, with the shipped nets. */
class TrackingTest {
    private static final Game GAME = game("e2e4 e7e5 g1f3 b8c6 f1c4 g8f6 e1g1");
    private static final Game OTHER = game("d2d4 d7d5 c2c4 d5c4 e2e3 b7b5 a2a4");

    private static ChessVision shipped;

    private final AtomicInteger readings = new AtomicInteger();
    private final List<Frame> frames = new ArrayList<>();
    private final List<GameEvent> events = new ArrayList<>();
    private final ChessVision vision = ChessVision.builder()
            .locator(shipped.locator())
            .classifier((image, corners) -> {
                readings.incrementAndGet();
                return shipped.classifier().classify(image, corners);
            })
            .build();

    @BeforeAll
    static void open() {
        shipped = ChessVision.create();
    }

    @AfterAll
    static void close() {
        shipped.close();
    }

    private static Game game(String moves) {
        return Game.of(
                Position.START, Stream.of(moves.split(" ", -1)).map(Move::parse).toList());
    }

    private static Diagram after(Game game, int plies) {
        return Diagram.of(game.positions().get(plies).placement());
    }

    /** Adds so many tenths of a second of a picture. */
    private void film(int ticks, Consumer<Graphics2D> painter) {
        BufferedImage picture = new BufferedImage(800, 440, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = picture.createGraphics();
        graphics.fillRect(0, 0, 800, 440);
        painter.accept(graphics);
        Pixels pixels = BufferedImages.toPixels(picture);
        for (int tick = 0; tick < ticks; tick++) {
            frames.add(Frame.of(pixels, Duration.ofMillis(100L * frames.size())));
        }
    }

    private void film(int ticks, Diagram diagram, int x, int y) {
        film(ticks, graphics -> diagram.paint(graphics, x, y, 320));
    }

    private List<Game> track(TrackOptions options) {
        Iterator<Frame> rest = frames.iterator();
        return vision.track(() -> rest.hasNext() ? Optional.of(rest.next()) : Optional.empty(), options, events::add);
    }

    private void assertFollowed(Game game, TrackOptions options) {
        assertThat(track(options)).singleElement().extracting(Game::moves).isEqualTo(game.moves());
    }

    @Test
    void aBoardIsReadOnlyWhenItHasChangedAndEachMoveIsToldWithinHalfASecond() {
        IntStream.rangeClosed(0, 7).forEach(ply -> film(50, after(GAME, ply), 60, 60));
        Game game =
                track(TrackOptions.DEFAULT.withTags(Map.of("White", "Anna"))).get(0);
        assertThat(game.moves()).isEqualTo(GAME.moves());
        assertThat(game.tags()).containsEntry("White", "Anna");
        assertThat(game.times()).allMatch(time -> time.toMillis() % 5000 <= 500);
        assertThat(readings.get()).isLessThan(25);
    }

    @Test
    void theGameSurvivesANudgeAMoveAcrossThePictureAndAChangeOfLight() {
        for (int ply = 0; ply <= 7; ply++) {
            int shown = ply;
            film(6, graphics -> {
                after(GAME, shown)
                        .seenFrom(Side.BLACK)
                        .paint(graphics, shown < 2 ? 60 : shown < 4 ? 78 : 430, shown < 2 ? 60 : 45, 320);
                graphics.setColor(new Color(20, 10, 0, shown > 4 ? 110 : 0));
                graphics.fillRect(0, 0, 800, 440);
            });
        }
        assertFollowed(GAME, TrackOptions.DEFAULT);
    }

    @Test
    void scenesWithoutTheBoardArePassedOver() {
        film(10, graphics -> {});
        for (int ply = 0; ply <= 7; ply++) {
            film(8, after(GAME, ply), 60, 60);
            film(ply % 3 == 1 ? 8 : 0, graphics -> {});
        }
        assertFollowed(GAME, TrackOptions.DEFAULT);
        assertThat(events).noneMatch(GameEvent.Lost.class::isInstance);
    }

    @Test
    void somethingThatNeverStopsMovingDoesNotHoldTheGameUp() {
        for (int tick = 0; tick < 4 * 12; tick++) {
            int now = tick;
            film(1, graphics -> {
                after(GAME, now / 12).paint(graphics, 60, 60, 320);
                graphics.setColor(Color.RED);
                graphics.fillOval(62 + 15 * (now % 2), 190, 22, 22);
            });
        }
        assertThat(track(TrackOptions.DEFAULT).get(0).times())
                .extracting(time -> time.toMillis() / 1200)
                .containsExactly(1L, 2L, 3L);
    }

    @ParameterizedTest
    @CsvSource({"f2f3 e7e5 g2g4 d8h4, GameOver", "e2e4 e7e5 g1f3 b8c6 f1f4, Lost"})
    void mateAndAnIllegalMoveAreToldWithoutWaitingForMore(String moves, String event) {
        game(moves).positions().forEach(position -> film(12, Diagram.of(position.placement()), 60, 60));
        GameFollower follower = vision.follower(TrackOptions.DEFAULT);
        frames.forEach(frame -> events.addAll(follower.accept(frame)));
        assertThat(events)
                .last()
                .extracting(told -> told.getClass().getSimpleName())
                .isEqualTo(event);
    }

    @Test
    void aMoveInTheVeryLastFrameCounts() {
        film(5, after(GAME, 0), 60, 60);
        film(1, after(GAME, 1), 60, 60);
        assertFollowed(game("e2e4"), TrackOptions.DEFAULT);
    }

    @Test
    void ofSeveralBoardsTheLargestOrTheChosenOneIsFollowed() {
        IntStream.rangeClosed(0, 7)
                .forEach(ply -> film(4, graphics -> {
                    if (ply != 3) {
                        after(GAME, ply).paint(graphics, 40, 60, 280);
                    }
                    after(OTHER, ply).paint(graphics, 400, 40, 360);
                }));
        assertFollowed(OTHER, TrackOptions.DEFAULT);
        assertFollowed(GAME, TrackOptions.DEFAULT.withBoard(1));
        List<Point> corners = List.of(new Point(40, 60), new Point(320, 60), new Point(320, 340), new Point(40, 340));
        assertFollowed(GAME, TrackOptions.DEFAULT.withReading(ReadOptions.DEFAULT.withCorners(corners)));
        assertThat(track(TrackOptions.DEFAULT.withBoard(3))).isEmpty();
    }

    @Test
    void aDiagramThatBeginsMidGameIsFollowedFromThere() {
        IntStream.rangeClosed(5, 7).forEach(ply -> film(4, after(GAME, ply), 60, 60));
        Game game = track(TrackOptions.DEFAULT).get(0);
        assertThat(game.start().fen()).startsWith(GAME.positions().get(5).placement() + " b KQkq");
        assertThat(game.moves()).isEqualTo(GAME.moves().subList(5, 7));
    }

    @Test
    void interruptionEndsTheGameBeforeItIsThrown() {
        IntStream.rangeClosed(0, 7).forEach(ply -> film(4, after(GAME, ply), 60, 60));
        Iterator<Frame> rest = frames.iterator();
        assertThatThrownBy(() -> vision.track(() -> Optional.of(rest.next()), TrackOptions.DEFAULT, event -> {
                    events.add(event);
                    if (event instanceof GameEvent.Moved moved && moved.ply() == 2) {
                        Thread.currentThread().interrupt();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(events)
                .last()
                .matches(event -> event instanceof GameEvent.GameOver over
                        && over.game().moves().size() == 2);
    }
}
