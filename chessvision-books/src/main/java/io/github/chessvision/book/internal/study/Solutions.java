package io.github.chessvision.book.internal.study;

import io.github.chessvision.book.internal.notation.MoveRun;
import io.github.chessvision.book.internal.page.PrintedNumber;
import io.github.chessvision.book.internal.study.Manuscript.BookDiagram;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The places where a book prints its diagrams' numbers again, each perhaps with a solution. */
final class Solutions {
    private static final Pattern HEADING = Pattern.compile("(?iU)(?:\\S+ ){0,3}(?:solutions|answers|answer key|lösungen"
            + "|corrigés?|réponses|soluciones|respuestas|soluzioni|oplossingen|antwoorden|решения|ответы|soluções"
            + "|rozwiązania|odpowiedzi)\\b(?: \\S+){0,5}:?");

    /**
     * A number in the text.
     *
     * @param start where it begins
     * @param end where what it labels begins
     * @param plain whether a move follows it at once, so that it may as well be the move's number
     * @param owner the diagram whose caption it is, if it is one's
     */
    private record Label(String number, int start, int end, boolean plain, Optional<BookDiagram> owner) {}

    /** The text under a number, and whether it is in a section of solutions. */
    record Passage(int from, int to, boolean inSection) {}

    private final NavigableSet<Integer> headings = new TreeSet<>();
    private final List<Label> labels = new ArrayList<>();
    private final Map<String, List<Integer>> byNumber = new HashMap<>();
    private final int length;

    Solutions(Manuscript book) {
        String text = book.text();
        length = text.length();
        Set<String> numbers = new HashSet<>();
        Map<Integer, BookDiagram> owners = new HashMap<>();
        for (BookDiagram figure : book.figures()) {
            figure.labels().number().ifPresent(numbers::add);
            owners.put(figure.numberAt(), figure);
        }
        NavigableSet<Integer> moves = new TreeSet<>();
        for (MoveRun run : book.runs()) {
            run.moves().forEach(move -> moves.add(move.at()));
        }
        for (int start = 0, end; (end = text.indexOf('\n', start)) >= 0; start = end + 1) {
            String row = text.substring(start, end);
            if (row.length() < 50 && HEADING.matcher(row).matches()) {
                headings.add(start);
            }
            for (int at = 0; at < row.length() && !numbers.isEmpty(); at = nextSentence(row, at)) {
                int rowStart = start;
                int place = start + at;
                boolean opensRow = at == 0;
                PrintedNumber.at(row, at)
                        .filter(found -> numbers.contains(found.number()))
                        .ifPresent(found -> {
                            int after = rowStart + found.end();
                            int move = Objects.requireNonNullElse(moves.ceiling(after), length);
                            String between = text.substring(after, Math.min(move, after + 12));
                            boolean plain = !found.marked() && between.matches("[\\s.]*") && move - after < 12;
                            if (found.marked()
                                    || (opensRow
                                            ? !between.matches("(?s) \\p{Ll}.*")
                                            : between.matches(" 1\\.[ .]*"))) {
                                add(new Label(
                                        found.number(), place, after, plain, Optional.ofNullable(owners.get(place))));
                            }
                        });
            }
        }
    }

    /** Solutions may run on in one paragraph. */
    private static int nextSentence(String row, int from) {
        for (int at = from + 2; at < row.length(); at++) {
            if (row.charAt(at - 1) == ' '
                    && ".;#+".indexOf(row.charAt(at - 2)) >= 0
                    && !Character.isLowerCase(row.charAt(at))) {
                return at;
            }
        }
        return row.length();
    }

    private void add(Label label) {
        byNumber.computeIfAbsent(label.number(), key -> new ArrayList<>()).add(labels.size());
        labels.add(label);
    }

    /** The passages after a diagram that stand under its number, the nearest first. */
    List<Passage> of(BookDiagram figure) {
        List<Passage> marked = new ArrayList<>();
        List<Passage> plain = new ArrayList<>();
        for (int index : byNumber.getOrDefault(figure.labels().number().orElse(""), List.of())) {
            Label label = labels.get(index);
            Integer heading = headings.floor(label.start());
            boolean inSection = heading != null && heading > figure.at();
            boolean another = label.owner()
                    .filter(owner -> owner.index() == figure.index()
                            || !owner.placements().contains(figure.board().placement()))
                    .isPresent();
            if (label.start() > figure.at() && !another && (inSection || !label.plain())) {
                (label.plain() ? plain : marked).add(new Passage(label.end(), end(index), inSection));
            }
        }
        return marked.isEmpty() ? plain : marked;
    }

    private int end(int index) {
        Label label = labels.get(index);
        for (Label next : labels.subList(index + 1, labels.size())) {
            if (next.plain()
                    ? label.plain() && isNext(label.number(), next.number())
                    : !next.number().equals(label.number())) {
                return next.start();
            }
        }
        return length;
    }

    private static boolean isNext(String number, String next) {
        return number.matches("\\d+") && next.equals(Integer.toString(Integer.parseInt(number) + 1));
    }

    /** Where, before a limit, the text after a diagram stops being about it: at the solutions, or another's number. */
    int firstBreak(BookDiagram figure, int limit) {
        int end = Math.min(limit, Objects.requireNonNullElse(headings.higher(figure.at()), limit));
        for (Label label : figure.labels().number().isEmpty() ? List.<Label>of() : labels) {
            if (label.start() > figure.at()
                    && label.start() < end
                    && !label.plain()
                    && !label.number().equals(figure.labels().number().get())) {
                return label.start();
            }
        }
        return end;
    }
}
