package io.github.chessvision.book.internal.source;

import io.github.chessvision.book.internal.page.LaidOutPage;
import io.github.chessvision.book.internal.page.PrintedBoard;
import io.github.chessvision.book.internal.page.Typography;
import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.io.IOUtils;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.io.RandomAccessReadBufferedFile;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;

/** The pages of a PDF, scanned or typeset. */
public final class PdfPages implements Pages {
    /** How far from its end a file's end mark may stand; some programs pad a file. */
    private static final int END_REACH = 1 << 16;

    private final Source source;
    private final int count;

    /** A PDFBox document serves one thread at a time, so the file is opened once for each. */
    private final Queue<PDDocument> idle = new ConcurrentLinkedQueue<>();

    private volatile boolean closed;

    private interface Source {
        RandomAccessRead open() throws IOException;
    }

    private PdfPages(Source source) {
        this.source = source;
        PDDocument document = borrow();
        idle.add(document);
        count = document.getNumberOfPages();
    }

    /** Opens a file, which is read in place. */
    public static Pages open(Path file) {
        return new PdfPages(() -> new RandomAccessReadBufferedFile(file));
    }

    /** Opens a file's bytes. */
    public static Pages open(byte[] file) {
        return new PdfPages(() -> new RandomAccessReadBuffer(file));
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public Page read(int number, PictureReader pictures) throws IOException {
        PageRenderer.Picture picture = draw(number);
        Homography toPoints = Homography.scaling(1 / picture.scale(), 1 / picture.scale(), 0, 0);
        List<PrintedBoard> boards = pictures.boards(picture.pixels(), number, toPoints);
        return new Page(LaidOutPage.of(number, boards, Typography.lines(picture.glyphs(), boards)), Optional.empty());
    }

    @Override
    public DecodedImage picture(int number, int board, ImageDecoder decoder) throws IOException {
        PageRenderer.Picture page = draw(number);
        Pixels pixels = page.pixels();
        return new DecodedImage(pixels, (int) Math.round(pixels.width() / page.scale()), (int)
                Math.round(pixels.height() / page.scale()));
    }

    private PageRenderer.Picture draw(int number) throws IOException {
        PDDocument document = borrow();
        try {
            return PageRenderer.render(document, number - 1);
        } finally {
            idle.add(document);
            if (closed) {
                close();
            }
        }
    }

    private PDDocument borrow() {
        PDDocument document = idle.poll();
        try {
            return document != null ? document : PageRenderer.prepared(load());
        } catch (InvalidPasswordException e) {
            throw new UnreadableInputException("the PDF is encrypted; save a copy without its password", e);
        } catch (IOException | RuntimeException | StackOverflowError e) {
            throw new UnreadableInputException("the PDF is damaged: " + e.getMessage(), e);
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
