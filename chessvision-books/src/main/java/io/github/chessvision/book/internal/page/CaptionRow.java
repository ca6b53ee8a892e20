package io.github.chessvision.book.internal.page;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The lines on one baseline above or below a board, and what kinds of thing they say. */
record CaptionRow(List<TextLine> lines, String text, Area area, Optional<PrintedNumber> number, Set<Kind> kinds) {
    private static final Pattern MOVE = Pattern.compile("\\d[\\s.]+\\S{0,4}(?:[a-h][1-8]|[O0]-[O0])");

    /** A page keeps each of these on one side of its boards. */
    enum Kind {
        NUMBER,
        TURN,
        TASK,
        PLAYERS,
        EVENT,
        MOVE
    }

    static CaptionRow of(List<TextLine> unsorted) {
        List<TextLine> lines = new ArrayList<>(unsorted);
        lines.sort(Comparator.comparingDouble(line -> line.area().left()));
        String text = lines.stream().map(TextLine::text).collect(Collectors.joining(" "));
        Set<Kind> kinds = EnumSet.noneOf(Kind.class);
        if (Phrases.turn(text).isPresent()
                || lines.stream().anyMatch(line -> Phrases.sign(line.text()).isPresent())) {
            kinds.add(Kind.TURN);
        }
        Phrases.task(text).ifPresent(task -> kinds.add(Kind.TASK));
        Players.in(List.of(text)).ifPresent(players -> kinds.add(Kind.PLAYERS));
        Players.event(text).ifPresent(event -> kinds.add(Kind.EVENT));
        boolean moves = MOVE.matcher(text).find();
        // A bare number before other words is a section's, a list's or a move's.
        Optional<PrintedNumber> number = PrintedNumber.at(text, 0).filter(label -> {
            String rest = text.substring(label.end()).strip();
            return label.marked()
                    || rest.codePoints()
                            .noneMatch(letter -> Character.isLetterOrDigit(letter) || letter == '.' || letter == '?')
                    || (!kinds.isEmpty()
                            && !MOVE.matcher(text)
                                    .region(label.number().length() - 1, text.length())
                                    .lookingAt()
                            && !rest.startsWith(".")
                            && !rest.startsWith("?"));
        });
        number.ifPresent(label -> kinds.add(Kind.NUMBER));
        if (moves) {
            kinds.add(Kind.MOVE);
        }
        Area area = lines.stream().map(TextLine::area).reduce(Area::union).orElseThrow();
        return new CaptionRow(lines, text, area, number, kinds);
    }

    double size() {
        return lines.get(0).size();
    }
}
