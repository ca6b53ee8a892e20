package io.github.chessvision.cli.web;

import com.google.gson.JsonObject;
import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Castling;
import io.github.chessvision.core.chess.CastlingFiles;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Report;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.internal.json.JsonTrees;
import io.github.chessvision.rules.RulesInterpreter;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * A position as it was read or typed, and the user's changes to it. The page keeps only these, and all that follows
 * from them by the rules is worked out here.
 *
 * @param turns clockwise quarter turns, if the user has settled the orientation
 * @param squares what was put on squares, which are named as they are after the turns
 * @param granted castling rights that were ticked
 * @param denied those that were unticked
 */
record Correction(
        Position base,
        Optional<Integer> turns,
        Map<Square, Optional<Piece>> squares,
        Optional<Side> turn,
        Set<Castling> granted,
        Set<Castling> denied) {
    static final String PARAMETERS = "fen basis turns put turn with without";

    private static final RulesInterpreter RULES = new RulesInterpreter();

    static Correction of(Query query) {
        Position typed = Position.parse(query.text("fen"));
        Position base = query.choice("basis", Basis.class)
                .map(basis -> typed.withTurn(typed.turn(), basis))
                .orElse(typed);
        // Unlike one that is given, an en passant square that was seen goes when its pawn or the turn is corrected.
        return new Correction(
                RULES.withTurnFromCheck(base.withEnPassant(
                        base.enPassant().orElse(null),
                        base.enPassant().isPresent() ? Basis.SEEN : base.enPassantBasis())),
                query.optionalNumber("turns"),
                query.optional("put").map(Correction::squares).orElse(Map.of()),
                query.choice("turn", Side.class),
                query.optional("with").map(Castling::parse).orElse(Set.of()),
                query.optional("without").map(Castling::parse).orElse(Set.of()));
    }

    private static Map<Square, Optional<Piece>> squares(String list) {
        Map<Square, Optional<Piece>> squares = new EnumMap<>(Square.class);
        for (String item : list.split(",", -1)) {
            if (!item.matches("[a-h][1-8][KQRBNPkqrbnp]?")) {
                throw new IllegalArgumentException(
                        "put is a list such as e4P,d5 (which empties d5); not '" + list + "'");
            }
            squares.put(
                    Square.parse(item.substring(0, 2)),
                    item.length() == 2 ? Optional.empty() : Piece.ofLetter(item.charAt(2)));
        }
        return squares;
    }

    /** Returns the corrected position. */
    Position position() {
        Position edited = edited();
        Set<Castling> rights = offered(edited);
        Set<Castling> forfeited = base.castlingFiles().possibleIn(base.placement());
        forfeited.removeAll(base.castling());
        rights.removeIf(right -> denied.contains(right) || (forfeited.contains(right) && !granted.contains(right)));
        boolean given = base.turnBasis() == Basis.GIVEN || !granted.isEmpty() || !denied.isEmpty();
        return new Position(
                edited.placement(),
                edited.turn(),
                edited.turnBasis(),
                rights,
                given ? Basis.GIVEN : Basis.ASSUMED,
                files(edited),
                edited.enPassant(),
                edited.enPassantBasis(),
                base.halfmoveClock(),
                base.moveNumber());
    }

    /** The placement, the turn and en passant are those that a {@link Reading} would have after the same changes. */
    private Position edited() {
        Reading reading = Reading.of(base, RULES).turned(turns.orElse(0));
        for (Map.Entry<Square, Optional<Piece>> put : squares.entrySet()) {
            reading = reading.with(put.getKey(), put.getValue().orElse(null));
        }
        return (turn.isPresent() ? reading.withTurn(turn.get(), Basis.GIVEN) : reading).position();
    }

    /** A Chess960 game stays one, though its back ranks no longer show it. */
    private CastlingFiles files(Position edited) {
        boolean stays = base.isChess960()
                && !base.castlingFiles().possibleIn(edited.placement()).isEmpty();
        return stays || edited.placement().equals(base.placement())
                ? base.castlingFiles()
                : Position.of(edited.placement()).castlingFiles();
    }

    /** A right that was typed stands until the pieces change, even if it is impossible, so that the report can say so. */
    private Set<Castling> offered(Position edited) {
        Set<Castling> rights = files(edited).possibleIn(edited.placement());
        if (edited.placement().equals(base.placement())) {
            rights.addAll(base.castling());
        }
        return rights;
    }

    /** Returns what the rules say of the corrected position, and the castling rights that it has and could have. */
    JsonObject json(Function<Position, Report> explain) {
        Position position = position();
        JsonObject json = JsonTrees.of(position, explain.apply(position));
        json.addProperty("turn", JsonTrees.word(position.turn()));
        json.addProperty("basis", JsonTrees.word(position.turnBasis()));
        json.addProperty("castling", Castling.field(position.castling()));
        json.addProperty("possible", Castling.field(offered(position)));
        return json;
    }

    /** Returns a board with this correction. Only the squares that were put or changed are settled, or else all. */
    Reading applyTo(Reading board, boolean all) {
        Position position = position();
        Reading corrected = turns.isPresent() || all ? board.turned(turns.orElse(0)) : board;
        for (Square square : Square.ALL) {
            Optional<Piece> piece = position.placement().at(square);
            if (all
                    || squares.containsKey(square)
                    || !piece.equals(corrected.placement().at(square))) {
                corrected = corrected.with(square, piece.orElse(null));
            }
        }
        return corrected.withPosition(position);
    }
}
