package io.github.chessvision.book;

import io.github.chessvision.batch.InOrder;
import io.github.chessvision.book.internal.page.LaidOutPage;
import io.github.chessvision.book.internal.source.BookFormat;
import io.github.chessvision.book.internal.source.EpubPages;
import io.github.chessvision.book.internal.source.Pages;
import io.github.chessvision.book.internal.source.PdfPages;
import io.github.chessvision.book.internal.source.PictureReader;
import io.github.chessvision.book.internal.source.ScannedPages;
import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.files.TiffPages;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.desktop.internal.Slf4j;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** An open PDF, EPUB or TIFF of several pages. {@code ChessVision.read} makes a {@link Study} of it. */
public final class Book implements AutoCloseable {
    /** The length of the longest book. */
    public static final int MOST_PAGES = 5000;

    private final String name;
    private final Pages pages;
    private volatile boolean closed;

    private record Leaf(LaidOutPage content, BookPage page) {}

    private Book(String name, Supplier<Pages> opener) {
        Slf4j.startQuietly();
        this.name = name;
        try {
            pages = opener.get();
        } catch (UnreadableInputException e) {
            throw e.in(name);
        }
        int count = pages.count();
        if (count < 1 || count > MOST_PAGES) {
            pages.close();
            throw new UnreadableInputException(
                            count < 1
                                    ? "the book is damaged: it has no pages"
                                    : count + " pages is over the limit of " + MOST_PAGES)
                    .in(name);
        }
    }

    /**
     * Opens a file. A PDF or an EPUB may be of any size.
     *
     * @throws UnreadableInputException if it is missing, damaged, encrypted or too long
     */
    public static Book open(Path file) {
        if (!Files.exists(file)) {
            throw new UnreadableInputException("no such file").in(file.toString());
        }
        return new Book(file.toString(), () -> switch (BookFormat.of(file).orElse(BookFormat.PDF)) {
            case PDF -> PdfPages.open(file);
            case EPUB -> EpubPages.open(file);
            case TIFF -> new ScannedPages(new TiffPages(ImageFiles.read(file)));
        });
    }

    /**
     * Opens the bytes of a file.
     *
     * @throws UnreadableInputException if it is damaged, encrypted or too long
     */
    public static Book open(byte[] file) {
        BookFormat format = BookFormat.of(file).orElse(BookFormat.PDF);
        return new Book(format.name(), () -> switch (format) {
            case PDF -> PdfPages.open(file);
            case EPUB -> EpubPages.open(file);
            case TIFF -> new ScannedPages(new TiffPages(file));
        });
    }

    /** Returns whether the bytes of a file are a PDF, an EPUB or a TIFF of several pages. */
    public static boolean isBook(byte[] file) {
        return BookFormat.of(file).isPresent();
    }

    /** Returns whether a path is a regular, readable file that is a PDF, an EPUB or a TIFF of several pages. */
    public static boolean isBook(Path file) {
        return BookFormat.of(file).isPresent();
    }

    /** Returns the number of pages. Those of an EPUB are the files of its spine, mostly a chapter each. */
    public int pageCount() {
        return pages.count();
    }

    /**
     * Reads pages on several threads, passes them on in order on the calling thread, and returns what they say together.
     *
     * @param decoder decodes the pictures of an EPUB or a TIFF
     * @param reader reads the boards of a picture
     * @throws UnreadableInputException if the book has none of the pages
     */
    public Study read(
            PageRange range,
            int threads,
            ImageDecoder decoder,
            Function<Pixels, List<Reading>> reader,
            Consumer<BookPage> sink) {
        List<Integer> numbers = range.within(pageCount());
        if (numbers.isEmpty()) {
            throw new UnreadableInputException("the page range lies beyond the last page, " + pageCount()).in(name);
        }
        PictureReader pictures = new PictureReader(decoder, reader);
        List<LaidOutPage> contents = new ArrayList<>();
        List<String> errors = new ArrayList<>();
        InOrder.map(numbers.iterator(), threads, number -> read(number, pictures), leaf -> {
            contents.add(leaf.content());
            leaf.page().error().ifPresent(errors::add);
            sink.accept(leaf.page());
        });
        return Study.of(contents, errors);
    }

    /**
     * Returns the picture that a board was read in: its page, or in an EPUB its image. The width and height are in the
     * units of the board's corners.
     *
     * @param page a page that has been read, counted from 1
     * @param index the board's place on it, counted from 1
     * @throws UnreadableInputException if the picture is damaged
     */
    public DecodedImage picture(int page, int index, ImageDecoder decoder) {
        checkOpen();
        if (page < 1 || page > pageCount()) {
            throw new IllegalArgumentException("the book has no page " + page);
        }
        try {
            return pages.picture(page, index, decoder);
        } catch (IOException e) {
            throw UnreadableInputException.of(name, e);
        }
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("this Book is closed");
        }
    }

    private Leaf read(int number, PictureReader pictures) {
        checkOpen();
        Pages.Page page;
        try {
            page = pages.read(number, pictures);
        } catch (IOException | UncheckedIOException | UnreadableInputException e) {
            page = new Pages.Page(
                    LaidOutPage.of(number, List.of(), List.of()), Optional.of(String.valueOf(e.getMessage())));
        }
        Optional<String> error = page.error().map(reason -> "page " + number + " cannot be read: " + reason);
        return new Leaf(page.content(), new BookPage(number, Study.boardsOf(page.content()), error));
    }

    @Override
    public void close() {
        closed = true;
        pages.close();
    }
}
