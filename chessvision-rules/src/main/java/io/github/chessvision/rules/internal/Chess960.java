package io.github.chessvision.rules.internal;

import io.github.chessvision.core.chess.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The set-ups of Chess960, other than the standard one. */
public final class Chess960 {
    private static final List<Placement> SHUFFLED = List.copyOf(setUps("", "RRNNBBQK"));

    private Chess960() {}

    /** Returns the 959 set-ups. */
    public static List<Placement> shuffled() {
        return SHUFFLED;
    }

    public static boolean isShuffled(Placement placement) {
        return SHUFFLED.contains(placement);
    }

    /** Returns the set-ups whose first rank begins so, and goes on with the pieces left. */
    private static List<Placement> setUps(String rank, String left) {
        List<Placement> setUps = new ArrayList<>();
        for (int i = 0; i < left.length(); i++) {
            char piece = left.charAt(i);
            boolean betweenRooks = rank.contains("R") && left.contains("R");
            if (left.indexOf(piece) == i && (piece != 'K' || betweenRooks)) {
                setUps.addAll(setUps(rank + piece, left.substring(0, i) + left.substring(i + 1)));
            }
        }
        if (left.isEmpty() && (rank.indexOf('B') + rank.lastIndexOf('B')) % 2 == 1 && !rank.equals("RNBQKBNR")) {
            setUps.add(Placement.parse(rank.toLowerCase(Locale.ROOT) + "/pppppppp/8/8/8/8/PPPPPPPP/" + rank));
        }
        return setUps;
    }
}
