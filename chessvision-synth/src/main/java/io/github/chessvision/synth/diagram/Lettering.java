package io.github.chessvision.synth.diagram;

import io.github.chessvision.synth.faults.Chance;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.util.Arrays;
import java.util.List;

/** Text in the typefaces that the machine has. */
final class Lettering {
    private static final List<String> FAMILIES = Arrays.stream(
                    GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames())
            .filter(family -> family.matches("Serif|SansSerif|Monospaced|(DejaVu|Liberation|Nimbus|URW|Open|Noto) .*"))
            .filter(family -> new Font(family, Font.PLAIN, 12).canDisplayUpTo("a1") < 0)
            .toList();

    private static final List<String> WORDS = List.of(
            "White",
            "Black",
            "to",
            "move",
            "the",
            "and",
            "wins",
            "12.",
            "Nf3",
            "exd5",
            "O-O",
            "Qxh7+",
            "1-0",
            "Diagram",
            "position",
            "with",
            "a",
            "of",
            "4:58",
            "(1987)",
            "Rd8",
            "better",
            "is",
            "23...",
            "+0.4",
            "No. 371");

    private Lettering() {}

    static Font font(double pixels, Chance chance) {
        return new Font(chance.pick(FAMILIES), chance.of(0.45) ? Font.BOLD : Font.PLAIN, (int) Math.round(pixels));
    }

    static String words(int count, Chance chance) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            text.append(chance.pick(WORDS)).append(' ');
        }
        return text.toString();
    }

    static void centred(Graphics2D pen, String text, double x, double y) {
        pen.drawString(
                text,
                (float) x - pen.getFontMetrics().stringWidth(text) / 2f,
                (float) y + 0.36f * pen.getFont().getSize());
    }
}
