package io.github.chessvision.book;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A choice of a book's pages, counted from 1 as a PDF viewer counts them. Immutable. */
public final class PageRange {
    /** Every page. */
    public static final PageRange ALL = of(1, Integer.MAX_VALUE);

    private static final Pattern SPAN = Pattern.compile("\\s*(\\d{1,9})?\\s*(\\p{Pd})?\\s*(\\d{1,9})?\\s*");

    private final List<Span> spans;

    private record Span(int first, int last) {
        Span {
            if (first < 1 || last < first) {
                throw new IllegalArgumentException("pages count from 1, and a range runs upwards");
            }
        }
    }

    private PageRange(List<Span> spans) {
        this.spans = spans;
    }

    /** Returns the pages from the first to the last, both included. */
    public static PageRange of(int first, int last) {
        return new PageRange(List.of(new Span(first, last)));
    }

    /**
     * Reads pages as a print dialog takes them: {@code 7}, {@code 10-20}, {@code 1,5,100-}.
     *
     * @throws IllegalArgumentException if the text is not such a list
     */
    public static PageRange parse(String text) {
        List<Span> spans = new ArrayList<>();
        for (String part : text.split(",", -1)) {
            Matcher span = SPAN.matcher(part);
            if (!span.matches() || part.isBlank() || (span.group(2) == null && span.group(3) != null)) {
                throw new IllegalArgumentException("'" + text + "' is not a page range such as 7, 10-20 or 1,5,100-");
            }
            int first = span.group(1) == null ? 1 : Integer.parseInt(span.group(1));
            int last = span.group(3) == null ? Integer.MAX_VALUE : Integer.parseInt(span.group(3));
            spans.add(new Span(first, span.group(2) == null ? first : last));
        }
        return new PageRange(spans);
    }

    /** Returns the chosen pages of a book of this length, in order. */
    public List<Integer> within(int pageCount) {
        return IntStream.rangeClosed(1, pageCount)
                .filter(page -> spans.stream().anyMatch(span -> page >= span.first() && page <= span.last()))
                .boxed()
                .toList();
    }
}
