package io.github.chessvision.cli.web;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.github.chessvision.book.Study;
import io.github.chessvision.book.StudyEntry;
import io.github.chessvision.cli.BoardRemarks;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.internal.json.JsonTrees;
import io.github.chessvision.rules.RulesInterpreter;
import io.github.chessvision.rules.internal.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A book's study under the user's corrections. A client sends them all each time, so none is lost with a request. */
final class CorrectedStudy {
    private final Study asRead;
    private Study study;
    private Map<Integer, Query> applied = Map.of();

    CorrectedStudy(Study asRead) {
        this.asRead = asRead;
        study = asRead;
    }

    Study asRead() {
        return asRead;
    }

    /** Returns the PGN, and each entry's position and main line, under corrections by the index of their entries. */
    synchronized JsonObject with(Map<Integer, Query> corrections, String title) {
        apply(corrections);
        JsonArray boards = new JsonArray();
        List<String> chapters = new ArrayList<>();
        for (int index = 0; index < study.entries().size(); index++) {
            StudyEntry entry = entry(index);
            Game game = entry.game(title);
            JsonObject json = new JsonObject();
            json.addProperty("fen", entry.board().fen());
            json.addProperty("basis", JsonTrees.word(entry.board().position().turnBasis()));
            json.add("san", JsonTrees.strings(Rules.san(game)));
            boards.add(json);
            chapters.add(chapter(index, game, entry.board()));
        }
        JsonObject json = new JsonObject();
        json.add("boards", boards);
        json.addProperty("pgn", String.join("\n", chapters));
        return json;
    }

    /** Each correction has the whole text read again, so only those that are new are applied. */
    private void apply(Map<Integer, Query> corrections) {
        boolean goesOn = corrections.keySet().containsAll(applied.keySet());
        Study next = goesOn ? study : asRead;
        for (Map.Entry<Integer, Query> correction : corrections.entrySet()) {
            if (!goesOn || !correction.getValue().equals(applied.get(correction.getKey()))) {
                next = next.with(correction.getKey(), corrected(correction.getKey(), correction.getValue()));
            }
        }
        study = next;
        applied = corrections;
    }

    private Reading corrected(int index, Query correction) {
        if (index >= asRead.entries().size()) {
            throw new IllegalArgumentException("the book has no entry " + index);
        }
        return Correction.of(correction).applyTo(asRead.entries().get(index).board(), correction.flag("checked"));
    }

    /** The text, read again, may settle squares in its own way. An entry keeps those that its user has seen or set. */
    private StudyEntry entry(int index) {
        StudyEntry entry = study.entries().get(index);
        StudyEntry seen = Optional.ofNullable(applied.get(index))
                .map(correction -> new StudyEntry(
                        corrected(index, correction), entry.page(), entry.index(), entry.caption(), List.of()))
                .orElse(asRead.entries().get(index));
        return entry.board().placement().equals(seen.board().placement()) ? entry : seen;
    }

    /** A doubtful board stays marked until the user has checked all of it, and not just its doubtful squares. */
    private String chapter(int index, Game game, Reading board) {
        Query correction = applied.get(index);
        if (correction != null && correction.flag("checked")) {
            return BoardRemarks.pgn(game, Reading.of(board.position(), new RulesInterpreter()));
        }
        boolean inPart =
                correction != null && !asRead.entries().get(index).board().confident();
        return BoardRemarks.pgn(inPart ? game.withTags(Map.of("Reading", "doubtful; corrected in part")) : game, board);
    }
}
