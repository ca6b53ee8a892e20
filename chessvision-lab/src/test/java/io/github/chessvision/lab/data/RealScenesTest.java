package io.github.chessvision.lab.data;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.synth.Pictures;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.SceneBoard;
import io.github.chessvision.synth.Use;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RealScenesTest {
    private static final int SQUARE = 24;

    /** A board from straight above, on which White's pieces are red discs and Black's blue ones. */
    private static Sample photo(Path folder, int seed) {
        Random random = new Random(seed);
        Placement placement =
                Placement.ofLabels(cell -> random.nextInt(12) > 0 ? Placement.EMPTY : random.nextBoolean() ? 1 : 7);
        BufferedImage image = new BufferedImage(30 * SQUARE, 10 * SQUARE, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.translate(11 * SQUARE, SQUARE);
        for (Square square : Square.ALL) {
            int x = square.file() * SQUARE;
            int y = (7 - square.rank()) * SQUARE;
            graphics.setColor(square.isLight() ? Color.LIGHT_GRAY : Color.GRAY);
            graphics.fillRect(x, y, SQUARE, SQUARE);
            placement.at(square).ifPresent(piece -> {
                graphics.setColor(piece.side() == Side.WHITE ? Color.RED : Color.BLUE);
                graphics.fillOval(x + 6, y + 6, 12, 12);
            });
        }
        Pixels pixels = Pictures.pixels(image);
        Pictures.save(pixels, folder.resolve(seed + ".png"));
        BoardCorners corners =
                BoardCorners.of(Homography.scaling(SQUARE, SQUARE, 11 * SQUARE, SQUARE), BoardKind.PHOTO);
        return Sample.of(seed + ".png", new Scene(pixels, List.of(new SceneBoard(corners, Optional.of(placement), 0))));
    }

    @Test
    void pastedPiecesAppearWhereTheNewLabelSays(@TempDir Path folder) throws IOException {
        DataSet.write(
                folder,
                IntStream.range(0, 12).mapToObj(seed -> photo(folder, seed)).toList(),
                "Test.",
                Use.TRAIN,
                Optional.of(BoardKind.PHOTO));
        RealScenes scenes = RealScenes.of(List.of(DataSet.open(folder)));
        SplittableRandom random = new SplittableRandom(1);
        int pieces = 0;
        for (int draw = 0; draw < 8; draw++) {
            Scene scene = scenes.next(random);
            Placement seen = Placement.ofLabels(cell -> {
                int rgb = scene.image().rgbAt((11 + cell % 8) * SQUARE + 12, (1 + cell / 8) * SQUARE + 12);
                int red = rgb >> 16;
                int green = rgb >> 8 & 255;
                int blue = rgb & 255;
                return green > Math.max(red, blue) / 2 ? Placement.EMPTY : red > blue ? 1 : 7;
            });
            assertThat(scene.boards().get(0).placement()).contains(seen);
            pieces += seen.differences(Placement.NONE);
        }
        assertThat(pieces / 8)
                .as("pieces a scene, of which a photo has about 5")
                .isGreaterThan(10);
    }
}
