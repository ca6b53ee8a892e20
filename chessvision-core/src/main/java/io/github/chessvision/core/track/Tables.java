package io.github.chessvision.core.track;

import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.internal.Immutable;
import io.github.chessvision.core.internal.board.BoardJudge;
import io.github.chessvision.core.internal.geometry.ReadingOrder;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardLocator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the boards in view, keeps them apart from one search to the next, and gives each a follower. */
final class Tables {
    /** A board that is not found again in so many searches is given up. */
    private static final int TRIAL = 30;

    /** Two fits of one board differ in size by less than this factor. */
    private static final double ALIKE = 1.25;

    private final BoardLocator locator;
    private final SquareClassifier classifier;
    private final Function<BoardLocator, GameFollower> followers;
    private final Predicate<Table> numbered;
    private final List<Table> tables = new ArrayList<>();
    private @Nullable Pixels searched;
    private long searches;

    /** One board's place in the picture. Its follower is shown no other board. */
    final class Table {
        final GameFollower follower = followers.apply(this::locate);
        final List<GameEvent> untold = new ArrayList<>();
        private final long firstSearch = searches;
        private BoardCorners place;

        /** What the latest search found of it. */
        private Optional<BoardCorners> found;

        private boolean foundAgain;

        Table(BoardCorners place) {
            this.place = place;
            this.found = Optional.of(place);
        }

        private void see(BoardCorners expected, Optional<BoardCorners> match) {
            // A grid of another size is likelier to be fitted badly, under an arm, than to show a zoom.
            Optional<BoardCorners> alike = match.filter(board -> BoardMatching.scale(board, expected) < ALIKE);
            found = match;
            place = alike.orElse(expected);
            foundAgain |= alike.isPresent();
        }

        private boolean claims(BoardCorners board) {
            return found.equals(Optional.of(board)) || BoardMatching.overlap(place, board);
        }

        /** Returns whether this was no board, or a grid that was fitted to a part of one of these. */
        private boolean givesWayTo(List<BoardCorners> boards) {
            if (boards.contains(place) || (foundAgain && hasMoved())) {
                return false;
            }
            return (!foundAgain && searches - firstSearch > TRIAL)
                    || boards.stream()
                            .filter(board -> !foundAgain || board.squareSize() > ALIKE * place.squareSize())
                            .anyMatch(this::claims);
        }

        boolean hasMoved() {
            return untold.stream().anyMatch(GameEvent.Moved.class::isInstance);
        }

        /** What one search alone has found, and no other, may be a pattern or an arm. */
        boolean isBoard() {
            return foundAgain || searches == 1;
        }

        private List<BoardCorners> locate(Pixels image) {
            search(image);
            return found.map(List::of).orElse(List.of());
        }
    }

    /** @param numbered says whether a table has been given a number, and so stays for good */
    Tables(
            BoardLocator locator,
            SquareClassifier classifier,
            Function<BoardLocator, GameFollower> followers,
            Predicate<Table> numbered) {
        this.numbered = numbered;
        this.locator = locator;
        this.classifier = classifier;
        this.followers = followers;
    }

    /** Forgets the last frame, whose pixels an application may fill again, and returns whether it was searched. */
    boolean endFrame() {
        boolean wasSearched = searched != null;
        searched = null;
        return wasSearched;
    }

    /** Returns a copy, since a follower's search may add or remove a table. */
    List<Table> all() {
        return List.copyOf(tables);
    }

    /** Returns the tables that are known to be boards, in reading order. */
    List<Table> boards() {
        List<Table> boards = tables.stream().filter(Table::isBoard).collect(Immutable.list());
        List<BoardCorners> places = places(boards);
        return ReadingOrder.of(places).stream()
                .map(place -> boards.get(places.indexOf(place)))
                .collect(Immutable.list());
    }

    /** Locates the boards, once a frame for all the followers. */
    @SuppressWarnings("ReferenceEquality")
    void search(Pixels image) {
        if (image == searched) {
            return;
        }
        searched = image;
        List<BoardCorners> found = locator.locate(image);
        BoardMatching matching = BoardMatching.of(places(tables), found);
        for (int i = 0; i < tables.size(); i++) {
            tables.get(i)
                    .see(
                            matching.expected().get(i),
                            Optional.ofNullable(matching.pairs().get(i)).map(found::get));
        }
        tables.removeIf(table -> !numbered.test(table) && table.givesWayTo(found));
        for (BoardCorners board : found) {
            if (tables.stream().noneMatch(table -> table.claims(board))
                    && BoardJudge.examine(image, board, classifier::classifyFrame)
                            .isPresent()) {
                tables.add(new Table(board));
            }
        }
        searches++;
    }

    private static List<BoardCorners> places(List<Table> tables) {
        return tables.stream().map(table -> table.place).collect(Immutable.list());
    }
}
