package io.github.chessvision.book.internal.source;

import io.github.chessvision.book.internal.page.Area;
import io.github.chessvision.book.internal.page.PrintedBoard;
import io.github.chessvision.book.internal.page.Tiles;
import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.read.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Finds the boards in a book's pictures.
 *
 * @param decoder decodes those that are image files
 * @param reader reads pixels
 */
public record PictureReader(ImageDecoder decoder, Function<Pixels, List<Reading>> reader) {
    /** The height of A4 at 150 dpi. */
    static final int AMPLE_SIDE = 1754;

    List<PrintedBoard> boards(Pixels picture, int page, Homography pictureToPage) {
        List<PrintedBoard> boards = new ArrayList<>();
        for (Reading board : reader.apply(picture)) {
            Reading placed = board.onPage(page, pictureToPage);
            boards.add(new PrintedBoard(placed, Area.around(placed.corners().points()), Tiles.cut(picture, board)));
        }
        return boards;
    }

    List<PrintedBoard> boards(byte[] imageFile, int page) {
        DecodedImage image;
        try {
            image = decoder.decode(imageFile, AMPLE_SIDE);
        } catch (OutOfMemoryError e) {
            throw UnreadableInputException.outOfMemory(e);
        }
        return boards(image.pixels(), page, image.toDisplayed());
    }
}
