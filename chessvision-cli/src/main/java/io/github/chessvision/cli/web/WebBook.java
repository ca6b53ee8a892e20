package io.github.chessvision.cli.web;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.github.chessvision.ChessVision;
import io.github.chessvision.book.Book;
import io.github.chessvision.book.BookPage;
import io.github.chessvision.book.PageRange;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.internal.json.JsonTrees;
import io.github.chessvision.internal.json.StudyJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A book that is read in the background, and then stays open for its pictures and the user's corrections. */
final class WebBook implements AutoCloseable {
    private static final int PICTURE_SIDE = 2400;

    private final ChessVision vision;
    private final Upload upload;
    private final Book book;
    private final int pages;
    private final Thread reader;
    private final JsonArray boards = new JsonArray();
    private final List<String> errors = new ArrayList<>();
    private int done;
    private boolean running = true;
    private @Nullable CorrectedStudy study;

    private WebBook(ChessVision vision, Upload upload, PageRange range, ReadOptions options) {
        this.vision = vision;
        this.upload = upload;
        book = Book.open(upload.file());
        pages = range.within(book.pageCount()).size();
        reader = new Thread(() -> read(range, options), "web-book");
    }

    /** Begins to read a file, which is the book's to delete once this has returned. */
    static WebBook start(ChessVision vision, Upload upload, PageRange range, ReadOptions options) {
        WebBook book = new WebBook(vision, upload, range, options);
        book.reader.start();
        return book;
    }

    private void read(PageRange range, ReadOptions options) {
        CorrectedStudy whole = null;
        Optional<String> failure = Optional.empty();
        try {
            whole = new CorrectedStudy(vision.read(book, range, options, this::add));
        } catch (RuntimeException | OutOfMemoryError e) {
            failure = Optional.of(WebApi.reason(e));
        }
        synchronized (this) {
            failure.ifPresent(errors::add);
            study = whole;
            running = false;
        }
    }

    private synchronized void add(BookPage page) {
        done++;
        page.error().ifPresent(errors::add);
        page.boards().forEach(board -> boards.add(JsonTrees.of(board)));
    }

    /** Returns the progress, and the boards from an index on; once the book is read, all that its study has. */
    synchronized JsonObject state(int from) {
        JsonArray fresh = new JsonArray();
        boards.asList().stream().skip(from).forEach(fresh::add);
        JsonObject json =
                study == null ? new JsonObject() : StudyJson.of(study.asRead().entries());
        if (study == null) {
            json.add("boards", fresh);
        }
        json.addProperty("from", study == null ? from : 0);
        json.addProperty("running", running);
        json.addProperty("complete", study != null);
        json.addProperty("done", done);
        json.addProperty("pages", pages);
        json.add("errors", JsonTrees.strings(errors));
        return json;
    }

    /** Pages are drawn one at a time, since a poster takes 60 MB. */
    JsonObject picture(int page, int index) {
        synchronized (book) {
            return Preview.of(book.picture(page, index, vision.decoder()), PICTURE_SIDE, vision.rectifier())
                    .json();
        }
    }

    synchronized CorrectedStudy study() {
        if (study == null) {
            throw new IllegalArgumentException("the book has not been read to its end");
        }
        return study;
    }

    @Override
    public void close() {
        reader.interrupt();
        book.close();
        upload.close();
    }
}
