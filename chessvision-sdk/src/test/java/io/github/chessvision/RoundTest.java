package io.github.chessvision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.locate.BoardLocator;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.RoundFollower;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.draw.Diagram;
import io.github.chessvision.opencv.BufferedImages;
import io.github.chessvision.rules.Pgn;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Follows three drawn games side by side, with the shipped nets. */
class RoundTest {
    private static final int HIDDEN = -1;
    private static final List<Game> GAMES = Pgn.read("1. e4 e5 2. Nf3 Nc6 * 1. d4 d5 2. c4 e6 * 1. f3 e5 2. g4 Qh4#");
    private static final List<Game> PAIRINGS = Pgn.read("""
            [White "Emil"] [Board "7"] [Result "*"] *
            [White "Anna"] [Board "5"] [Result "*"] *
            [White "Cleo"] [Board "6"] [Result "*"] *
            """);
    private static ChessVision vision;

    private final List<Frame> frames = new ArrayList<>();
    private final List<Game> told = new ArrayList<>();
    private int pan;

    @BeforeAll
    static void open() {
        vision = ChessVision.create();
    }

    @AfterAll
    static void close() {
        vision.close();
    }

    /** Adds so many fifths of a second of the games after these plies. */
    private void film(int ticks, int... plies) {
        BufferedImage picture = new BufferedImage(1120, 420, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = picture.createGraphics();
        graphics.fillRect(0, 0, 1120, 420);
        for (int board = 0; board < plies.length; board++) {
            if (plies[board] != HIDDEN) {
                Diagram.of(GAMES.get(board).positions().get(plies[board]).placement())
                        .paint(graphics, 20 + pan + 320 * board, 30 + pan / 2, 256);
            }
        }
        Pixels pixels = BufferedImages.toPixels(picture);
        for (int tick = 0; tick < ticks; tick++) {
            frames.add(Frame.of(pixels, Duration.ofMillis(200L * frames.size())));
        }
    }

    private List<Game> follow(RoundFollower round) {
        Iterator<Frame> rest = frames.iterator();
        round.follow(() -> rest.hasNext() ? Optional.of(rest.next()) : Optional.empty(), (board, event) -> {
            if (event instanceof GameEvent.GameOver over) {
                assertThat(over.game().tags()).containsEntry("Board", board.toString());
                told.add(over.game());
            }
        });
        assertThat(told).containsExactlyInAnyOrderElementsOf(round.games());
        return round.games();
    }

    @Test
    void eachBoardKeepsItsNumberAndPlayersThroughACoverAndAKnockToTheCamera() {
        film(4, 0, 0, 0);
        film(4, 1, 1, 1);
        film(4, HIDDEN, 2, 2);
        pan = 150;
        film(4, HIDDEN, 2, 2);
        film(4, 2, 3, 3);
        film(4, 3, 3, 4);
        film(4, 4, 4, 4);

        List<Game> games = follow(
                vision.roundFollower(TrackOptions.DEFAULT.withTags(Map.of("Event", "Club")), PAIRINGS, List.of()));

        assertThat(games)
                .extracting(
                        game -> game.tags().get("Board"), game -> game.tags().get("White"), Game::moves)
                .containsExactly(
                        tuple("5", "Anna", GAMES.get(0).moves()),
                        tuple("6", "Cleo", GAMES.get(1).moves()),
                        tuple("7", "Emil", GAMES.get(2).moves()));
        assertThat(Pgn.write(games.get(2))).contains("[Event \"Club\"]", "[Result \"0-1\"]");
    }

    @Test
    void aBoardThatIsHiddenWhenPlayBeginsStillGetsItsPlacesNumber() {
        film(4, HIDDEN, 0, 0);
        film(8, HIDDEN, 1, 1);
        film(8, 0, 1, 1);
        film(4, 1, 2, 2);

        assertThat(follow(vision.roundFollower(TrackOptions.DEFAULT)))
                .extracting(
                        game -> game.tags().get("Board") + " " + game.moves().get(0))
                .containsExactly("1 e2e4", "2 d2d4", "3 f2f3");
    }

    @Test
    void aBoardThatTurnsUpMuchLaterChangesNoNumber() {
        film(4, HIDDEN, 0, 0);
        film(40, HIDDEN, 1, 1);
        film(20, 0, 1, 1);
        film(4, 1, 2, 2);

        assertThat(follow(vision.roundFollower(TrackOptions.DEFAULT)))
                .extracting(
                        game -> game.tags().get("Board") + " " + game.moves().get(0))
                .containsExactly("1 d2d4", "2 f2f3", "3 e2e4");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aBoardThatOneSearchSplitsInTwoIsStillOneBoard(int faultySearch) {
        film(20, 0, 0, 0);
        film(8, 1, 1, 1);
        film(4, 2, 2, 2);
        AtomicInteger searches = new AtomicInteger();
        BoardLocator splitting = image -> {
            List<BoardCorners> boards = new ArrayList<>(vision.locator().locate(image));
            if (searches.getAndIncrement() == faultySearch) {
                Homography grid = boards.remove(0).gridToImage();
                boards.add(BoardCorners.of(Homography.scaling(0.65, 0.65, -1, 0).then(grid), BoardKind.DIAGRAM));
                boards.add(BoardCorners.of(Homography.scaling(0.5, 0.5, 4.5, 0).then(grid), BoardKind.DIAGRAM));
            }
            return boards;
        };
        BoardCorners whole = vision.locator().locate(frames.get(0).image()).get(0);
        // A photo net sees pieces on any grid.
        SquareClassifier credulous =
                (image, corners) -> vision.classifier().classify(image, corners.squareSize() < 25 ? whole : corners);
        try (ChessVision faulty =
                ChessVision.builder().locator(splitting).classifier(credulous).build()) {
            RoundFollower round = faulty.roundFollower(TrackOptions.DEFAULT);

            assertThat(follow(round))
                    .extracting(game -> game.tags().get("Board") + game.moves())
                    .containsExactly("1[e2e4, e7e5]", "2[d2d4, d7d5]", "3[f2f3, e7e5]");
            assertThat(round.boards()).hasSize(3);
        }
    }
}
