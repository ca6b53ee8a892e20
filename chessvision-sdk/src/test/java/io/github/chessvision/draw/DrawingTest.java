package io.github.chessvision.draw;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.Samples;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.opencv.BufferedImages;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;

class DrawingTest {
    private static boolean isGreen(int rgb) {
        return (rgb >> 8 & 255) > (rgb >> 16 & 255) + 50 && (rgb >> 8 & 255) > (rgb & 255) + 25;
    }

    @Test
    void anSvgIsWellFormedWhereDecimalsHaveCommas() throws Exception {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        String svg;
        try {
            svg = Diagram.of(Samples.OPERA).withArrow(Square.B3, Square.B8).toSvg();
        } finally {
            Locale.setDefault(usual);
        }
        Element root = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(StandardCharsets.UTF_8)))
                .getDocumentElement();

        assertThat(root.getAttribute("viewBox")).isEqualTo("0 0 800 800");
        assertThat(root.getElementsByTagName("path").getLength()).isGreaterThan(100);
        assertThat(svg).doesNotContain(",");
    }

    @Test
    void anArrowFollowsTheBoardsOrientation() {
        Diagram diagram = Diagram.of(Samples.OPERA).withArrow(Square.B3, Square.B8);

        assertThat(isGreen(diagram.toImage(400).getRGB(75, 175))).isTrue();
        assertThat(isGreen(diagram.seenFrom(Side.BLACK).toImage(400).getRGB(75, 175)))
                .isFalse();
        assertThat(isGreen(diagram.seenFrom(Side.BLACK).toImage(400).getRGB(325, 225)))
                .isTrue();
    }

    @Test
    void theOverlayDrawsInThePicturesPerspectiveEvenIfItWasDecodedSmaller() {
        DecodedImage picture = new DecodedImage(BufferedImages.toPixels(Samples.blank(480, 360)), 1920, 1440);
        BoardCorners corners = new BoardCorners(
                List.of(new Point(600, 300), new Point(1400, 340), new Point(1800, 1300), new Point(200, 1200)),
                BoardKind.PHOTO);
        Diagram diagram = Diagram.of(Samples.OPERA).marking(List.of(Square.H4)).withArrow(Square.B3, Square.B8);

        BufferedImage overlay = Overlay.on(picture).withBoard(corners, diagram).toImage();

        Homography gridToOverlay = corners.gridToImage().then(Homography.scaling(0.5, 0.5, 0, 0));
        Function<Square, Integer> colour = square -> {
            Point at = gridToOverlay.map(BoardView.centre(square));
            return overlay.getRGB((int) at.x(), (int) at.y()) & 0xFFFFFF;
        };
        assertThat(isGreen(colour.apply(Square.B5))).isTrue();
        assertThat(colour.apply(Square.H4) & 255).as("doubt is orange").isLessThan(220);
        assertThat(colour.apply(Square.D4)).isEqualTo(0xFFFFFF);
        assertThat(isGreen(overlay.getRGB(960 + 28 + 90, 28 + 210)))
                .as("b5 of the diagram beside it")
                .isTrue();
    }

    @Test
    void aBoardIsShownFromBlacksSideOnlyIfThatIsNearerThanTheSideEdges() {
        BoardCorners tilted = new BoardCorners(
                List.of(new Point(0, 0), new Point(100, 10), new Point(90, 110), new Point(-10, 100)), BoardKind.PHOTO);

        assertThat(Stream.of(0, 1, 2, 3).map(turns -> Diagram.of(Samples.OPERA)
                        .seenAs(tilted.turned(turns))
                        .squareAt(0, 7)))
                .containsExactly(Square.A1, Square.A1, Square.H8, Square.A1);
    }
}
