package io.github.chessvision.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.List;

/** Tells FENs from file names among a command's arguments. */
final class FenArguments {
    /** What may follow a placement, field by field. */
    private static final List<String> FIELDS = List.of("[wb]", "-|[KQkqA-Ha-h]{1,4}", "-|[a-h][1-8]", "\\d+", "\\d+");

    private FenArguments() {}

    /** Puts a FEN together again that the shell has split because it was typed without quotes. */
    static List<String> rejoined(List<String> arguments) {
        List<String> joined = new ArrayList<>();
        int field = FIELDS.size();
        for (String argument : arguments) {
            if (field < FIELDS.size() && argument.matches(FIELDS.get(field))) {
                joined.add(joined.remove(joined.size() - 1) + " " + argument);
                field++;
            } else {
                joined.add(argument);
                field = argument.equals("-") || isFile(argument) ? FIELDS.size() : 0;
            }
        }
        return joined;
    }

    /** A FEN has no full stop, so an argument with an extension is a file even if it is missing. */
    static boolean isFile(String argument) {
        return new File(argument).exists() || argument.matches("(?s).*\\.\\w+");
    }
}
