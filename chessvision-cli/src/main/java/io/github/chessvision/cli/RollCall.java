package io.github.chessvision.cli;

import io.github.chessvision.core.track.GameFollower;
import io.github.chessvision.core.track.RoundFollower;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Tells on standard error which board of a round got which number and players, so that a mix-up shows at once. */
final class RollCall {
    private final ChessVisionCommand session;
    private final RoundFollower round;
    private final int expected;
    private final Set<Integer> known = new HashSet<>();
    private int inView;

    /** Prepares for a round that should show so many boards; 0 if nothing says. */
    RollCall(ChessVisionCommand session, RoundFollower round, int expected) {
        this.session = session;
        this.round = round;
        this.expected = expected;
    }

    /** Tells whoever sets up the camera of each board that is found. */
    void count() {
        int found = round.boards().size();
        if (found != inView) {
            inView = found;
            session.note(found == 1 ? "1 board is in view" : found + " boards are in view");
        }
    }

    /** Names the boards that have been numbered since the last event. */
    void call() {
        boolean late = !known.isEmpty();
        Map<Integer, GameFollower> boards = round.boards();
        boards.forEach((number, follower) -> {
            if (known.add(number)) {
                session.note("board " + number + place(follower) + players(round.tags(number))
                        + (late ? "; it came into view after the others had their numbers, so check them all" : ""));
            }
        });
        if (!late && expected > 0 && boards.size() != expected) {
            session.note("the number of boards is " + boards.size() + " in view, but " + expected
                    + " on the list; --board-numbers says which they are");
        }
    }

    private static String place(GameFollower follower) {
        return follower.sighting()
                .map(seen -> seen.corners()
                        .mapped(seen.frame().picture().toDisplayed())
                        .centre())
                .map(centre -> String.format(Locale.ROOT, " lies at %.0f,%.0f", centre.x(), centre.y()))
                .orElse("");
    }

    private static String players(Map<String, String> tags) {
        return tags.containsKey("White") || tags.containsKey("Black")
                ? ": " + tags.getOrDefault("White", "?") + " - " + tags.getOrDefault("Black", "?")
                : "";
    }
}
