package io.github.chessvision.lab.trials;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.internal.files.OutputFile;
import io.github.chessvision.core.internal.files.Signature;
import io.github.chessvision.lab.eval.DocumentEvaluation;
import io.github.chessvision.synth.MasterGames;
import io.github.chessvision.synth.book.BookFont;
import io.github.chessvision.synth.book.TypesetBook;
import io.github.chessvision.synth.book.TypesetBook.Layout;
import io.github.chessvision.synth.book.TypesetBook.Truth;
import io.github.chessvision.synth.faults.Chance;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Writes a typeset book of each layout in each language, with the truth table that {@code lab eval} takes. */
record TypesetShelf(Path data, Path textFonts, MasterGames masters, Chance chance) {
    /** Fonts that the nets were trained on, so that the text is what is measured. */
    private static final List<String> FONTS = List.of("skaknew", "alphadia", "tex-skak", "openchessfont");

    private static final String HEADER = String.join("\t", DocumentEvaluation.COLUMNS) + "\tgenerated\n";

    private static final OutputFile.Author TABLE = new OutputFile.Author() {
        @Override
        public boolean owns(Path file) throws IOException {
            return Files.readString(file, StandardCharsets.ISO_8859_1).startsWith(HEADER);
        }

        @Override
        public String work() {
            return "a table of generated books";
        }
    };

    void write(Path folder, boolean force) throws IOException {
        Files.createDirectories(folder);
        OutputFile table = OutputFile.at(folder.resolve(DocumentEvaluation.TRUTH), TABLE, List.of(data), force);
        List<Game> games = masters.training()
                .filter(game -> game.moves().size() >= 40)
                .limit(200)
                .toList();
        StringBuilder rows = new StringBuilder(HEADER);
        for (Layout layout : Layout.values()) {
            for (int language = 0; language < TypesetBook.LANGUAGES; language++) {
                String name = layout.name().toLowerCase(Locale.ROOT).replace('_', '-') + "-" + (language + 1) + ".pdf";
                BookFont font = new BookFont(data, chance.pick(FONTS));
                List<Truth> truth = new ArrayList<>();
                int chosen = language;
                OutputFile.at(folder.resolve(name), new Signature("lab book"), List.of(data), force)
                        .write(draft ->
                                truth.addAll(TypesetBook.write(draft, layout, chosen, games, font, textFonts, chance)));
                truth.forEach(diagram -> rows.append(row(name, diagram)));
            }
        }
        table.write(rows.toString().getBytes(StandardCharsets.UTF_8));
    }

    private static String row(String file, Truth diagram) {
        return String.join(
                "\t",
                file,
                Integer.toString(diagram.page()),
                Integer.toString(diagram.index()),
                diagram.position().placement().toString(),
                diagram.position().turn() == Side.WHITE ? "w" : "b",
                diagram.number().orElse("-"),
                diagram.moves().isEmpty()
                        ? "-"
                        : diagram.moves().stream().map(Move::toString).collect(Collectors.joining(" ")),
                "yes\n");
    }
}
