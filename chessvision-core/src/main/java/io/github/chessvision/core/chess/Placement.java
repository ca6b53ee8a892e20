package io.github.chessvision.core.chess;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** What stands on each of the 64 squares: the first field of a FEN. Immutable, and not necessarily legal. */
public final class Placement {
    /** The label of an empty square; pieces have their {@link Piece#label()}. */
    public static final int EMPTY = 0;

    /** The number of labels: empty, then {@code PNBRQKpnbrqk}. */
    public static final int LABELS = 13;

    /** The board with no pieces. */
    public static final Placement NONE = new Placement(new byte[64]);

    /** The starting position. */
    public static final Placement START = parse("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR");

    private final byte[] labels;

    private Placement(byte[] labels) {
        this.labels = labels;
    }

    /** Returns the placement with the given label at each {@link Square#index()}. */
    public static Placement ofLabels(IntUnaryOperator labelAt) {
        byte[] labels = new byte[64];
        for (int index = 0; index < 64; index++) {
            int label = labelAt.applyAsInt(index);
            if (label < 0 || label >= LABELS) {
                throw new IllegalArgumentException("label " + label + " is not between 0 and 12");
            }
            labels[index] = (byte) label;
        }
        return new Placement(labels);
    }

    /**
     * Reads the first field of a FEN, with slashes or dashes between the ranks.
     *
     * @throws IllegalArgumentException with the cause, if the text is not a placement
     */
    public static Placement parse(String text) {
        String[] ranks = text.strip().replace('-', '/').split("/", -1);
        if (ranks.length != 8) {
            throw new IllegalArgumentException("a placement has 8 ranks, but this has " + ranks.length);
        }
        byte[] labels = new byte[64];
        for (int row = 0; row < 8; row++) {
            int file = 0;
            for (int i = 0; i < ranks[row].length(); i++) {
                char letter = ranks[row].charAt(i);
                if (letter >= '1' && letter <= '8') {
                    file += letter - '0';
                    continue;
                }
                Piece piece = Piece.ofLetter(letter)
                        .orElseThrow(() -> new IllegalArgumentException("'" + letter + "' is not a piece letter"));
                if (file < 8) {
                    labels[row * 8 + file] = (byte) piece.label();
                }
                file++;
            }
            if (file != 8) {
                throw new IllegalArgumentException("rank " + (8 - row) + " has " + file + " squares, not 8");
            }
        }
        return new Placement(labels);
    }

    /** Returns the piece on a square, if there is one. */
    public Optional<Piece> at(Square square) {
        int label = labels[square.index()];
        return label == EMPTY ? Optional.empty() : Optional.of(Piece.ofLabel(label));
    }

    /** Returns the label at a {@link Square#index()}. */
    public int label(int index) {
        return labels[index];
    }

    /** Returns a copy with the piece on the square; {@code null} empties it. */
    public Placement with(Square square, @Nullable Piece piece) {
        byte[] changed = labels.clone();
        changed[square.index()] = (byte) (piece == null ? EMPTY : piece.label());
        return new Placement(changed);
    }

    /** Returns the placement turned clockwise by quarter turns; negative turns go the other way. */
    public Placement turned(int quarterTurns) {
        return ofLabels(index -> labels[Square.turnedIndex(index, -quarterTurns)]);
    }

    /** Returns the placement with the a-file and the h-file, and those between, changed over. */
    public Placement mirrored() {
        return ofLabels(index -> labels[index ^ 7]);
    }

    /** Returns how many of a piece are on the board. */
    public int count(Piece piece) {
        int count = 0;
        for (byte label : labels) {
            count += label == piece.label() ? 1 : 0;
        }
        return count;
    }

    /** Returns the number of squares on which the two placements differ. */
    public int differences(Placement other) {
        int count = 0;
        for (int index = 0; index < 64; index++) {
            count += labels[index] == other.labels[index] ? 0 : 1;
        }
        return count;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Placement that && Arrays.equals(labels, that.labels);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(labels);
    }

    /** Returns the first field of a FEN. */
    @Override
    public String toString() {
        StringBuilder fen = new StringBuilder();
        for (int row = 0; row < 8; row++) {
            int gap = 0;
            for (int file = 0; file < 8; file++) {
                int label = labels[row * 8 + file];
                if (label == EMPTY) {
                    gap++;
                } else {
                    fen.append(gap > 0 ? Integer.toString(gap) : "")
                            .append(Piece.ofLabel(label).letter());
                    gap = 0;
                }
            }
            fen.append(gap > 0 ? Integer.toString(gap) : "").append(row < 7 ? "/" : "");
        }
        return fen.toString();
    }
}
