package io.github.chessvision.book;

import io.github.chessvision.batch.InOrder;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.desktop.internal.Slf4j;
import io.github.chessvision.opencv.OpenCvDecoder;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.io.IOUtils;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.io.RandomAccessReadBufferedFile;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;

/** An open PDF, scanned or typeset. {@code ChessVision.read} reads its diagrams. */
public final class Book implements AutoCloseable {
    /** The length of the longest book. */
    public static final int MOST_PAGES = 5000;

    /** How far into a file its PDF header may stand, by the format's rules. */
    private static final int HEADER_REACH = 1024;

    /** How far from its end a file's end mark may stand; some programs pad a file. */
    private static final int END_REACH = 1 << 16;

    private final String name;
    private final Source source;
    private final int pageCount;

    /** A PDFBox document serves one thread at a time, so the file is opened once for each. */
    private final Queue<PDDocument> idle = new ConcurrentLinkedQueue<>();

    private volatile boolean closed;

    private interface Source {
        RandomAccessRead open() throws IOException;
    }

    private Book(String name, Source source) {
        Slf4j.startQuietly();
        this.name = name;
        this.source = source;
        PDDocument document = borrow();
        idle.add(document);
        pageCount = document.getNumberOfPages();
        if (pageCount < 1 || pageCount > MOST_PAGES) {
            close();
            throw new UnreadableInputException(
                            pageCount < 1
                                    ? "the PDF is damaged: it has no pages"
                                    : pageCount + " pages is over the limit of " + MOST_PAGES)
                    .in(name);
        }
    }

    /**
     * Opens a PDF file, of any size.
     *
     * @throws UnreadableInputException if it is missing, damaged, encrypted or too long
     */
    public static Book open(Path file) {
        if (!Files.exists(file)) {
            throw new UnreadableInputException("no such file").in(file.toString());
        }
        return new Book(file.toString(), () -> new RandomAccessReadBufferedFile(file));
    }

    /**
     * Opens the bytes of a PDF.
     *
     * @throws UnreadableInputException if it is damaged, encrypted or too long
     */
    public static Book open(byte[] file) {
        return new Book("PDF", () -> new RandomAccessReadBuffer(file));
    }

    /** Returns whether bytes begin as a PDF does. */
    public static boolean isPdf(byte[] start) {
        return new String(start, 0, Math.min(start.length, HEADER_REACH), StandardCharsets.ISO_8859_1).contains("%PDF-")
                && !OpenCvDecoder.recognises(start);
    }

    /** Returns whether a path is a regular, readable file that begins as a PDF does. */
    public static boolean isPdf(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream stream = Files.newInputStream(file)) {
            return isPdf(stream.readNBytes(HEADER_REACH));
        } catch (IOException e) {
            return false;
        }
    }

    /** Returns the number of pages. */
    public int pageCount() {
        return pageCount;
    }

    /**
     * Draws pages on several threads, reads each picture, and passes the pages on in order on the calling thread.
     *
     * @throws UnreadableInputException if the book has none of the pages
     */
    public void read(PageRange pages, int threads, Function<Pixels, List<Reading>> reader, Consumer<BookPage> sink) {
        List<Integer> numbers = pages.within(pageCount);
        if (numbers.isEmpty()) {
            throw new UnreadableInputException("the page range lies beyond the last page, " + pageCount).in(name);
        }
        InOrder.map(numbers.iterator(), threads, number -> read(number, reader), sink);
    }

    private BookPage read(int number, Function<Pixels, List<Reading>> reader) {
        PDDocument document = borrow();
        try {
            PageRenderer.Picture picture = PageRenderer.render(document, number - 1);
            Homography toPoints = Homography.scaling(1 / picture.scale(), 1 / picture.scale(), 0, 0);
            List<Reading> boards = reader.apply(picture.pixels()).stream()
                    .map(board -> board.onPage(number, toPoints))
                    .toList();
            return new BookPage(
                    number,
                    boards.isEmpty()
                            ? boards
                            : TurnCaptions.on(document, number).applyTo(boards),
                    Optional.empty());
        } catch (IOException | UncheckedIOException | UnreadableInputException e) {
            return new BookPage(
                    number, List.of(), Optional.of("page " + number + " cannot be read: " + e.getMessage()));
        } finally {
            idle.add(document);
            if (closed) {
                close();
            }
        }
    }

    private PDDocument borrow() {
        if (closed) {
            throw new IllegalStateException("this Book is closed");
        }
        PDDocument document = idle.poll();
        try {
            return document != null ? document : PageRenderer.prepared(load());
        } catch (InvalidPasswordException e) {
            throw new UnreadableInputException("the PDF is encrypted; save a copy without its password", e).in(name);
        } catch (IOException | RuntimeException | StackOverflowError e) {
            throw new UnreadableInputException("the PDF is damaged: " + e.getMessage(), e).in(name);
        }
    }

    /** PDFBox would mend a file that is cut short, and show its lost pages as blank ones. */
    private PDDocument load() throws IOException {
        RandomAccessRead file = source.open();
        try {
            byte[] tail = new byte[(int) Math.min(file.length(), END_REACH)];
            file.seek(file.length() - tail.length);
            file.readFully(tail);
            file.seek(0);
            if (!new String(tail, StandardCharsets.ISO_8859_1).contains("%%EOF")) {
                throw new IOException("it is truncated");
            }
            return Loader.loadPDF(file);
        } catch (IOException | RuntimeException e) {
            file.close();
            throw e;
        }
    }

    @Override
    public void close() {
        closed = true;
        for (PDDocument document = idle.poll(); document != null; document = idle.poll()) {
            IOUtils.closeQuietly(document);
        }
    }
}
