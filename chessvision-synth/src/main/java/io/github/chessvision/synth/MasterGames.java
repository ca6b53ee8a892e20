package io.github.chessvision.synth;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.rules.Pgn;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A PGN collection whose games are replayed when first asked for. Every tenth game is held back for measuring, and the
 * rest are for training and tuning. Thread-safe.
 */
public final class MasterGames {
    private static final int HELD_BACK_EVERY = 10;

    private final List<String> texts;
    private final Map<Integer, List<Placement>> replayed = new ConcurrentHashMap<>();

    private MasterGames(List<String> texts) {
        this.texts = texts;
    }

    /** Opens a file whose games each begin with an Event tag. */
    public static MasterGames load(Path pgnFile) {
        try {
            List<String> texts = List.of(
                    Files.readString(pgnFile, StandardCharsets.ISO_8859_1).split("\n(?=\\[Event )"));
            if (texts.size() < 2) {
                throw new IllegalArgumentException(pgnFile + " holds fewer than two games");
            }
            return new MasterGames(texts);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + pgnFile, e);
        }
    }

    /** Returns the games to train and tune on. */
    public Stream<Game> training() {
        return IntStream.range(0, texts.size()).filter(i -> !isHeldBack(i)).mapToObj(this::game);
    }

    /** Returns the games to measure on. */
    public Stream<Game> heldBack() {
        return IntStream.range(0, texts.size()).filter(MasterGames::isHeldBack).mapToObj(this::game);
    }

    /** Returns, for every game in the file's order, its start and the placement after each ply. */
    public List<List<Placement>> placements() {
        return new AbstractList<>() {
            @Override
            public List<Placement> get(int index) {
                return replayed.computeIfAbsent(index, i -> game(i).positions().stream()
                        .map(Position::placement)
                        .toList());
            }

            @Override
            public int size() {
                return texts.size();
            }
        };
    }

    /** Returns a placement from a game that is not held back. */
    public Placement randomPlacement(RandomGenerator random) {
        return randomPlacement(random, false);
    }

    /** Returns a placement from a game that is held back. */
    public Placement randomHeldBackPlacement(RandomGenerator random) {
        return randomPlacement(random, true);
    }

    private Placement randomPlacement(RandomGenerator random, boolean heldBack) {
        int index;
        do {
            index = random.nextInt(texts.size());
        } while (isHeldBack(index) != heldBack);
        List<Placement> game = placements().get(index);
        return game.get(random.nextInt(game.size()));
    }

    private static boolean isHeldBack(int index) {
        return index % HELD_BACK_EVERY == 0;
    }

    private Game game(int index) {
        return Pgn.read(texts.get(index)).get(0);
    }
}
