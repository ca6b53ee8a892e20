package io.github.chessvision.nets.locate;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DetailedPartsTest {
    private static final int WIDTH = 960;
    private static final int HEIGHT = 416;

    /** A shaded, ruled screen with faint, empty boards. */
    private static Pixels screen(List<Box> boards) {
        int[] argb = new int[WIDTH * HEIGHT];
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                int level = 40 + y / 4 + (x % 200 == 0 ? 60 : 0);
                for (Box board : boards) {
                    if (board.contains(new Point(x + 0.5, y + 0.5))) {
                        double square = board.width() / 8;
                        level = 200
                                + ((int) ((x - board.left()) / square) + (int) ((y - board.top()) / square)) % 2 * 6;
                    }
                }
                argb[y * WIDTH + x] = 0xFF000000 | (0x010101 * level);
            }
        }
        return Pixels.ofArgb(WIDTH, HEIGHT, argb);
    }

    @Property(tries = 20, seed = "1")
    void everyBoardLiesWholeInOnePart(@ForAll long seed) {
        Random random = new Random(seed);
        List<Box> boards = new ArrayList<>();
        for (int left = 0; left < WIDTH; left += 320) {
            int side = random.nextBoolean() ? random.nextInt(28, 40) : random.nextInt(40, 300);
            int x = left + random.nextInt(320 - side);
            int y = random.nextInt(HEIGHT - side);
            boards.add(new Box(x, y, x + side, y + side));
        }

        List<Box> parts = DetailedParts.of(screen(boards), List.of(), 32);

        assertThat(parts).allMatch(part -> part.width() % 32 == 0 && part.height() % 32 == 0);
        assertThat(boards).allMatch(board -> parts.stream()
                .anyMatch(part -> part.contains(new Point(board.left(), board.top()))
                        && part.contains(new Point(board.right(), board.bottom()))));
    }

    @Test
    void shadingRulesAndAKnownBoardAreLeftOut() {
        Pixels screen = screen(List.of(new Box(220, 70, 380, 230), new Box(700, 300, 740, 340)));
        BoardCorners known = BoardCorners.of(Homography.scaling(20, 20, 220, 70), BoardKind.DIAGRAM);

        assertThat(DetailedParts.of(screen, List.of(known), 32))
                .singleElement()
                .matches(part -> part.contains(new Point(720, 320)) && part.longSide() <= 96);
    }
}
