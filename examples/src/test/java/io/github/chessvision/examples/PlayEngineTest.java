package io.github.chessvision.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.chessvision.ChessVision;
import io.github.chessvision.analysis.Search;
import io.github.chessvision.analysis.UciEngine;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.draw.Diagram;
import io.github.chessvision.opencv.BufferedImages;
import io.github.chessvision.rules.Pgn;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A scripted player moves on a drawn board, and hears what the program says. */
class PlayEngineTest {
    private final List<String> said = new ArrayList<>();
    private final List<Move> played = new ArrayList<>();
    private final Deque<Position> board = new ArrayDeque<>(List.of(Position.START));
    private int ticks;

    private void play(Side engineSide, Runnable... deeds) {
        assumeTrue(UciEngine.find().isPresent(), "Stockfish is not installed");
        try (ChessVision vision = ChessVision.create();
                UciEngine engine = UciEngine.start()) {
            new PlayEngine(vision, engine, engineSide, Search.toDepth(4), said::add).play(() -> {
                int deed = ++ticks / 10 - 1;
                if (deed == deeds.length) {
                    return Optional.empty();
                } else if (ticks % 10 == 0) {
                    deeds[deed].run();
                }
                return Optional.of(Frame.of(
                        BufferedImages.toPixels(
                                Diagram.of(board.getLast().placement()).toImage(320)),
                        Duration.ofMillis(200L * ticks)));
            });
        }
    }

    private void move(String uci) {
        played.add(Move.parse(uci));
        board.add(board.getLast().after(Move.parse(uci)));
    }

    private void takeBack() {
        played.remove(played.size() - 1);
        board.removeLast();
    }

    private void obey() {
        Matcher told = Pattern.compile("\\((\\w+)\\)").matcher(said.get(said.size() - 1));
        assertThat(told.find()).as("%s", said).isTrue();
        move(told.group(1));
    }

    @Test
    void aWrongMoveForTheEngineIsPointedOutAndTheGameGoesOnOnceItIsTakenBack() {
        play(
                Side.BLACK,
                () -> move("e2e4"),
                () -> move("g8h6"),
                this::takeBack,
                this::obey,
                () -> move("g1f3"),
                this::obey);

        assertThat(said)
                .extracting(words -> words.replaceAll("(?s)(?<=I play|not my move|\\[Event).*", ""))
                .containsExactly(
                        "Set up the pieces.",
                        "I see the board.",
                        "You played e4.",
                        "I play",
                        "That is not my move",
                        "You played Nf3.",
                        "I play",
                        "[Event");
        assertThat(Pgn.read(said.get(7)).get(0).moves()).hasSize(4).isEqualTo(played);
    }

    @Test
    void withWhiteTheEngineBegins() {
        play(Side.WHITE, this::obey, () -> move("g8f6"), this::obey);

        assertThat(Pgn.read(said.get(said.size() - 1)).get(0).moves())
                .hasSize(3)
                .isEqualTo(played);
    }
}
