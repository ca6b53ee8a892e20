package io.github.chessvision.book.internal.source;

import io.github.chessvision.book.internal.page.Area;
import io.github.chessvision.book.internal.page.LaidOutPage;
import io.github.chessvision.book.internal.page.PrintedBoard;
import io.github.chessvision.book.internal.page.TextLine;
import io.github.chessvision.book.internal.page.Typography;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/** Sets a chapter as one long column, so that its captions are found as a printed page's are. Units are ems. */
final class EpubChapter implements NodeFilter {
    private static final int LINE_LETTERS = 70;
    private static final double LETTER = 0.5;
    private static final double BOARD = 16;

    /** Gaps between the blocks of one parent, and between figures or table cells, which keep a caption with its board. */
    private static final double PARAGRAPH_GAP = 0.5;

    private static final double FIGURE_GAP = 7;
    private static final Set<String> FIGURES = Set.of("figure", "td", "table", "section", "hr");
    private static final Set<String> BOLD_TAGS = Set.of("b", "strong", "h1", "h2", "h3", "h4", "h5", "h6", "th");
    private static final Pattern BOLD = Pattern.compile("font-weight\\s*:\\s*(?:bold|[6-9]00)");
    private static final Pattern CLASS = Pattern.compile("\\.([\\w-]++)\\s*+(?:,|$)");

    private final Function<String, List<PrintedBoard>> pictures;
    private final Set<String> boldClasses = new HashSet<>();
    private final List<PrintedBoard> boards = new ArrayList<>();
    private final List<TextLine> lines = new ArrayList<>();
    private final StringBuilder line = new StringBuilder();
    private final BitSet bold = new BitSet();
    private int boldDepth;
    private double y;

    /** Takes the chapter's style sheets, and what gives the boards of a picture that it links to. */
    EpubChapter(String styles, Function<String, List<PrintedBoard>> pictures) {
        this.pictures = pictures;
        for (String rule : styles.split("}", -1)) {
            int brace = rule.lastIndexOf('{');
            if (brace > 0 && BOLD.matcher(rule).find()) {
                for (Matcher name = CLASS.matcher(rule.substring(0, brace)); name.find(); ) {
                    boldClasses.add(name.group(1));
                }
            }
        }
    }

    LaidOutPage layOut(Element body, int number) {
        body.filter(this);
        endLine(1);
        return LaidOutPage.of(number, boards, lines);
    }

    @Override
    public FilterResult head(Node node, int depth) {
        if (node instanceof TextNode text) {
            text.text().chars().forEach(letter -> add((char) letter));
        } else if (node instanceof Element element) {
            if (element.nameIs("sup")) {
                return FilterResult.SKIP_ENTIRELY;
            }
            part(element, 1);
            boldDepth += isBold(element) ? 1 : 0;
            if (element.nameIs("img") || element.nameIs("image")) {
                picture(element);
            }
        }
        return FilterResult.CONTINUE;
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        if (node instanceof Element element) {
            boldDepth -= isBold(element) ? 1 : 0;
            part(element, element.normalName().matches("h[1-3]") ? 1.3 : 1);
        }
        return FilterResult.CONTINUE;
    }

    private boolean isBold(Element element) {
        return BOLD_TAGS.contains(element.normalName())
                || BOLD.matcher(element.attr("style")).find()
                || element.classNames().stream().anyMatch(boldClasses::contains);
    }

    private void part(Element element, double size) {
        boolean figure = FIGURES.contains(element.normalName()) && element.selectFirst("img, image") != null;
        if (element.nameIs("td") && !figure) {
            add(' ');
        } else if (figure || element.isBlock() || element.nameIs("br")) {
            boolean ended = endLine(size);
            y += (ended ? PARAGRAPH_GAP : 0) + (figure ? FIGURE_GAP : 0);
        }
    }

    /** A picture with no board may be a figurine, so it counts as a symbol, whose meaning the moves will show. */
    private void picture(Element image) {
        String link = image.attr(image.hasAttr("src") ? "src" : image.hasAttr("href") ? "href" : "xlink:href");
        List<PrintedBoard> shown = link.isEmpty() ? List.of() : pictures.apply(link);
        if (shown.isEmpty()) {
            add((char) (Typography.SYMBOLS + (link.hashCode() & 0xFFF)));
        }
        for (PrintedBoard board : shown) {
            endLine(1);
            boards.add(new PrintedBoard(board.reading(), new Area(0, y, BOARD, y + BOARD), board.tiles()));
            y += BOARD + PARAGRAPH_GAP;
        }
    }

    private void add(char letter) {
        if (!Character.isSpaceChar(letter) && !Character.isWhitespace(letter)) {
            int start = line.length();
            line.append(Character.getType(letter) == Character.FORMAT ? "" : Typography.spelt(String.valueOf(letter)));
            bold.set(start, line.length(), boldDepth > 0);
        } else if (line.length() > LINE_LETTERS) {
            endLine(1);
        } else if (!line.isEmpty() && line.charAt(line.length() - 1) != ' ') {
            line.append(' ');
        }
    }

    private boolean endLine(double size) {
        String text = line.toString().strip();
        if (!text.isEmpty()) {
            lines.add(new TextLine(
                    text,
                    (BitSet) bold.clone(),
                    new Area(0, y, LETTER * text.length(), y + 0.8 * size),
                    size,
                    lines.size()));
            y += 1.2 * size;
        }
        line.setLength(0);
        bold.clear();
        return !text.isEmpty();
    }
}
