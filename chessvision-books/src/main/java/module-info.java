/** The pages and captions of books. */
module io.github.chessvision.books {
    requires transitive io.github.chessvision.core;
    requires io.github.chessvision.desktop;
    requires io.github.chessvision.opencv;
    requires io.github.chessvision.rules;
    requires org.apache.commons.logging;
    requires org.apache.fontbox;
    requires org.apache.pdfbox;
    requires org.apache.pdfbox.io;

    exports io.github.chessvision.book;

    provides io.github.chessvision.desktop.internal.BookFormats with
            io.github.chessvision.book.internal.BookService;
}
