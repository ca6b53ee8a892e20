package io.github.chessvision.book.internal.source;

import io.github.chessvision.book.internal.page.LaidOutPage;
import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.internal.files.TiffPages;
import java.util.List;
import java.util.Optional;

/**
 * The pages of a TIFF, which have no text.
 *
 * @param tiff the file
 */
public record ScannedPages(TiffPages tiff) implements Pages {
    @Override
    public int count() {
        return tiff.count();
    }

    @Override
    public Page read(int number, PictureReader pictures) {
        return new Page(
                LaidOutPage.of(number, pictures.boards(tiff.page(number - 1), number), List.of()), Optional.empty());
    }

    @Override
    public DecodedImage picture(int number, int board, ImageDecoder decoder) {
        return decoder.decode(tiff.page(number - 1), PictureReader.AMPLE_SIDE);
    }

    @Override
    public void close() {}
}
