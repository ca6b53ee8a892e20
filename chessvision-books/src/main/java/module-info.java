/** Makes a study of a PDF, EPUB or TIFF: diagrams, captions and moves. */
module io.github.chessvision.books {
    requires transitive io.github.chessvision.core;
    requires io.github.chessvision.desktop;
    requires io.github.chessvision.rules;
    requires org.apache.commons.logging;
    requires org.apache.fontbox;
    requires org.apache.pdfbox;
    requires org.apache.pdfbox.io;
    requires org.jsoup;

    exports io.github.chessvision.book;

    provides io.github.chessvision.desktop.internal.BookFormats with
            io.github.chessvision.book.internal.BookService;
}
