package io.github.chessvision.book.internal.page;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Joins a page's glyphs into lines, without those that draw its boards. Distances are in ems unless they say. */
public final class Typography {
    /** Where the symbols of chess fonts are put, so that none is taken for the letter that encodes it. */
    public static final char SYMBOLS = '\uE000';

    private static final double WORD_GAP = 0.17;
    private static final double LINE_GAP = 1.3;

    /** In squares: how far from a board its frame and coordinates stand. */
    private static final double MARGIN = 1.1;

    private static final Pattern SQUARE = Pattern.compile("[a-h][1-8]");
    private static final String SPACING_ACCENTS = "´`¨ˆ˜ˇ¸˚";
    private static final String COMBINING_ACCENTS = "\u0301\u0300\u0308\u0302\u0303\u030C\u0327\u030A";

    private Typography() {}

    /** Returns the lines, in the order in which the file has them. */
    public static List<TextLine> lines(List<Glyph> glyphs, List<PrintedBoard> boards) {
        List<Glyph> text = new ArrayList<>(glyphs);
        boards.forEach(board -> removeBoard(text, board));
        List<TextLine> lines = new ArrayList<>();
        List<Glyph> line = new ArrayList<>();
        BitSet spaced = new BitSet();
        for (Glyph glyph : text) {
            if (glyph.text().isBlank() || glyph.text().equals("\u00A0")) {
                spaced.set(line.size());
                continue;
            }
            if (!line.isEmpty()) {
                Glyph last = line.get(line.size() - 1);
                double em = Math.max(last.size(), glyph.size());
                double gap = (glyph.x() - last.right()) / em;
                double rise = (last.baseline() - glyph.baseline()) / em;
                boolean footnote = rise > 0.2 && rise < 0.7 && glyph.size() < 0.85 * last.size();
                if (footnote
                        && Math.abs(gap) < LINE_GAP
                        && Character.isDigit(glyph.text().charAt(0))) {
                    continue;
                }
                if (Math.abs(rise) > 0.5 || gap > LINE_GAP || gap < -1.2) {
                    lines.add(joined(line, spaced, lines.size()));
                    line.clear();
                    spaced.clear();
                }
            }
            line.add(glyph);
        }
        if (!line.isEmpty()) {
            lines.add(joined(line, spaced, lines.size()));
        }
        return lines;
    }

    private static void removeBoard(List<Glyph> glyphs, PrintedBoard board) {
        Area area = board.area();
        double square = board.square();
        Map<Integer, Integer> fonts = new HashMap<>();
        Set<Glyph> files = new HashSet<>();
        Set<Glyph> ranks = new HashSet<>();
        List<Glyph> near = new ArrayList<>();
        for (Glyph glyph : glyphs) {
            double distance = distance(glyph, area);
            if (distance < MARGIN * square) {
                near.add(glyph);
            }
            if (distance < 0 && glyph.width() > 0.8 * square) {
                fonts.merge(glyph.font(), 1, Integer::sum);
            }
        }
        for (int i = 0; i < near.size(); i++) {
            Glyph glyph = near.get(i);
            boolean alone = glyph.text().length() == 1 && !touches(near, i - 1, i) && !touches(near, i, i + 1);
            char letter = Character.toLowerCase(glyph.text().charAt(0));
            Area place = glyph.area();
            if (alone && letter >= 'a' && letter <= 'h' && place.sharedWidth(area) > 0) {
                files.add(glyph);
            } else if (alone && letter >= '1' && letter <= '8' && place.sharedHeight(area) > 0) {
                ranks.add(glyph);
            }
        }
        glyphs.removeIf(glyph -> {
            double distance = distance(glyph, area);
            return distance < 0
                    || (distance < MARGIN * square
                            && ((fonts.getOrDefault(glyph.font(), 0) >= 16 && glyph.size() > 0.8 * square)
                                    || (files.size() >= 6 && files.contains(glyph))
                                    || (ranks.size() >= 6 && ranks.contains(glyph))));
        });
    }

    private static double distance(Glyph glyph, Area area) {
        return area.distance(glyph.x() + glyph.width() / 2, glyph.baseline() - 0.3 * glyph.size());
    }

    private static boolean touches(List<Glyph> glyphs, int first, int second) {
        if (first < 0 || second >= glyphs.size()) {
            return false;
        }
        Glyph one = glyphs.get(first);
        Glyph next = glyphs.get(second);
        return one.font() == next.font()
                && !one.text().isBlank()
                && !next.text().isBlank()
                && Math.abs(one.baseline() - next.baseline()) < 0.1 * one.size()
                && Math.abs(next.x() - one.right()) < WORD_GAP * one.size();
    }

    private static TextLine joined(List<Glyph> glyphs, BitSet spaced, int order) {
        StringBuilder text = new StringBuilder();
        List<Glyph> sources = new ArrayList<>();
        Glyph last = glyphs.get(0);
        Area area = last.area();
        double size = 0;
        for (int i = 0; i < glyphs.size(); i++) {
            Glyph glyph = glyphs.get(i);
            boolean gap = i > 0
                    && (spaced.get(i) || glyph.x() - last.right() > WORD_GAP * Math.min(glyph.size(), last.size()));
            int accent = SPACING_ACCENTS.indexOf(last.text().charAt(0));
            String letters = spelt(glyph.text());
            if (accent >= 0 && !text.isEmpty() && glyph.x() < last.x() + last.width() / 2) {
                // TeX prints an accent, then its letter on the same spot.
                text.setLength(text.length() - 1);
                sources.remove(text.length());
                letters = Normalizer.normalize(
                        letters.replace('ı', 'i') + COMBINING_ACCENTS.charAt(accent), Normalizer.Form.NFC);
            }
            text.append(gap ? " " : "").append(letters);
            while (sources.size() < text.length()) {
                sources.add(glyph);
            }
            area = area.union(glyph.area());
            size += glyph.size() / glyphs.size();
            last = glyph;
        }
        markFigurines(text, sources);
        BitSet bold = new BitSet();
        for (int i = 0; i < text.length(); i++) {
            bold.set(i, sources.get(i).bold());
        }
        return new TextLine(text.toString(), bold, area, size, order);
    }

    /** Spells out ligatures and the ellipsis, and brings the bytes of a symbol font back from private use. */
    public static String spelt(String letters) {
        char first = letters.charAt(0);
        if (first > '\uF0A0' && first <= '\uF0BF') {
            return String.valueOf((char) (first & 0xFF));
        }
        return first == '…' || (first >= 'ﬀ' && first <= 'ﬆ')
                ? Normalizer.normalize(letters, Normalizer.Form.NFKC)
                : letters.replace('’', '\'');
    }

    /** A letter that touches a square's name, but is of another font, stands for a piece or an annotation. */
    private static void markFigurines(StringBuilder text, List<Glyph> sources) {
        for (Matcher square = SQUARE.matcher(text.toString()); square.find(); ) {
            int font = sources.get(square.end() - 1).font();
            if (sources.get(square.start()).font() != font) {
                continue;
            }
            int end = Math.min(text.length(), square.end() + 3);
            for (int i = Math.max(0, square.start() - 3); i < end; i++) {
                char letter = text.charAt(i);
                boolean sameWord = text.substring(Math.min(i, square.start()), Math.max(i, square.end()))
                                .indexOf(' ')
                        < 0;
                if (sameWord && sources.get(i).font() != font && letter < 128 && "xX".indexOf(letter) < 0) {
                    int piece = "KQRBN".indexOf(letter);
                    if (piece >= 0) {
                        text.setCharAt(i, (char) ('♔' + piece));
                    } else if (Character.isLetter(letter) && (i >= square.end() || "DTLSFCA".indexOf(letter) < 0)) {
                        text.setCharAt(i, (char) (SYMBOLS + letter));
                    }
                }
            }
        }
    }
}
