package io.github.chessvision.synth.diagram;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.synth.Pictures;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.SceneBoard;
import io.github.chessvision.synth.SceneSource;
import io.github.chessvision.synth.faults.Chance;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Pages filled with rows of diagrams, from an eighth of a square to a square and a half apart. Thread-safe. */
public record CrowdedPages(DiagramScenes diagrams) implements SceneSource {
    private static final double LEAST_GAP = 0.125;
    private static final double MOST_GAP = 1.5;

    /** Returns a page of twelve, with the faults that single diagrams have. */
    @Override
    public Scene next(RandomGenerator random) {
        Chance chance = new Chance(random);
        boolean print = chance.of(0.42);
        int square = chance.whole(30, 50);
        Scene page = page(3, 4, 12, print, square, chance);
        Pixels image = DiagramCapture.spoilt(page.image(), print, square, false, chance);
        Homography scaling = Homography.scaling(
                (double) image.width() / page.image().width(),
                (double) image.height() / page.image().height(),
                0,
                0);
        return new Scene(
                image,
                page.boards().stream()
                        .map(board -> new SceneBoard(board.corners().mapped(scaling), board.placement(), 0))
                        .toList());
    }

    /** Returns small, clean pages with up to 36 copies of a few diagrams, which is enough to learn to find them. */
    public SceneSource small() {
        return random -> {
            Chance chance = new Chance(random);
            return page(chance.whole(2, 6), chance.whole(1, 6), chance.whole(1, 3), chance.of(0.55), 16, chance);
        };
    }

    private Scene page(int columns, int rows, int different, boolean print, int square, Chance chance) {
        int across = gap(square, chance);
        int down = chance.of(0.6) ? across : gap(square, chance);
        int width = 8 * square + across;
        int height = 8 * square + down;
        int border = chance.whole(0, 2 * square);
        BufferedImage page =
                new BufferedImage(columns * width + 2 * border, rows * height + 2 * border, BufferedImage.TYPE_INT_RGB);
        DiagramPainter painter = new DiagramPainter(diagrams.art());
        List<Drawing> drawings = Stream.generate(() -> painter.paint(
                        diagrams.positions().apply(chance.random()),
                        new DiagramPainter.Order(print, chance.of(0.5), Numbering.NONE, true, square),
                        chance))
                .limit(different)
                .toList();
        Arrays.fill(Pictures.data(page), drawings.get(0).page);
        List<SceneBoard> boards = new ArrayList<>();
        for (int i = 0; i < columns * rows; i++) {
            Drawing drawing = drawings.get(i % different);
            int left = border + i % columns * width;
            int top = border + i / columns * height;
            int cutLeft = drawing.margin - across / 2;
            int cutTop = drawing.margin - down / 2;
            page.getGraphics().drawImage(drawing.image.getSubimage(cutLeft, cutTop, width, height), left, top, null);
            Homography placed = Homography.scaling(1, 1, left - cutLeft, top - cutTop);
            boards.add(new SceneBoard(
                    drawing.board().corners().mapped(placed), drawing.board().placement(), 0));
        }
        return new Scene(Pictures.pixels(page), boards);
    }

    private static int gap(int square, Chance chance) {
        return Math.min(2 * (square * 3 / 4), (int) Math.ceil(square * chance.scale(LEAST_GAP, MOST_GAP)));
    }
}
