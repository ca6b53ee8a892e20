package io.github.chessvision.book.internal.source;

import io.github.chessvision.book.internal.page.LaidOutPage;
import io.github.chessvision.book.internal.page.PrintedBoard;
import io.github.chessvision.book.internal.page.Tiles;
import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.UnreadableInputException;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** An EPUB, whose pages are the files of its spine. Nothing outside the archive is ever opened. */
public final class EpubPages implements Pages {
    /** The most that a chapter or a style sheet may unpack to. */
    private static final int MOST_TEXT_BYTES = 16 << 20;

    /** An SVG picture of fewer shapes is an ornament, and no board. */
    private static final int FEWEST_SHAPES = 32;

    private final ZipFile zip;
    private final List<String> spine = new ArrayList<>();

    /** For each page that has been read, the entry that each of its boards is in. */
    private final Map<Integer, List<String>> pictureNames = new ConcurrentHashMap<>();

    private EpubPages(ZipFile zip) throws IOException {
        this.zip = zip;
        String root =
                xml("META-INF/container.xml").select("rootfile, *|rootfile").attr("full-path");
        Document book = xml(root);
        Map<String, String> files = new HashMap<>();
        book.select("item, *|item").forEach(item -> files.put(item.id(), resolved(root, item.attr("href"))));
        for (Element item : book.select("itemref, *|itemref")) {
            spine.add(files.getOrDefault(item.attr("idref"), item.attr("idref")));
        }
        // Fonts are often enciphered in books that are otherwise free.
        if (zip.getEntry("META-INF/encryption.xml") != null
                && xml("META-INF/encryption.xml").select("[URI]").stream()
                        .anyMatch(cipher -> spine.contains(resolved("", cipher.attr("URI"))))) {
            throw new UnreadableInputException("the EPUB is locked by DRM");
        }
    }

    /** Opens a file, which is read in place. */
    public static Pages open(Path file) {
        return open(file, ZipFile.OPEN_READ);
    }

    /** Opens a file's bytes, by way of a temporary file that is deleted at once. */
    public static Pages open(byte[] file) {
        try {
            Path copy = Files.createTempFile("chessvision", ".epub");
            try {
                return open(Files.write(copy, file), ZipFile.OPEN_READ | ZipFile.OPEN_DELETE);
            } catch (IOException | RuntimeException e) {
                Files.deleteIfExists(copy);
                throw e;
            }
        } catch (IOException e) {
            throw new UnreadableInputException("an EPUB needs a temporary file: " + e.getMessage(), e);
        }
    }

    private static Pages open(Path file, int mode) {
        try {
            ZipFile zip = new ZipFile(file.toFile(), mode);
            try {
                return new EpubPages(zip);
            } catch (IOException | RuntimeException e) {
                zip.close();
                throw e;
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new UnreadableInputException("the EPUB is damaged: " + e.getMessage(), e);
        }
    }

    @Override
    public int count() {
        return spine.size();
    }

    @Override
    public Page read(int number, PictureReader pictures) throws IOException {
        String name = spine.get(number - 1);
        Document chapter = Jsoup.parse(new ByteArrayInputStream(text(name)), null, "");
        StringBuilder styles = new StringBuilder();
        chapter.select("style").forEach(style -> styles.append(style.data()));
        for (Element sheet : chapter.select("link[rel=stylesheet]")) {
            String path = resolved(name, sheet.attr("href"));
            styles.append(
                    zip.getEntry(path) == null || styles.length() > MOST_TEXT_BYTES
                            ? ""
                            : new String(text(path), StandardCharsets.UTF_8));
        }
        List<String> errors = new ArrayList<>();
        if (chapter.select("svg").stream().anyMatch(EpubPages::mayBeBoard)) {
            errors.add("it has SVG drawings, which are not read");
        }
        Map<String, List<PrintedBoard>> read = new HashMap<>();
        EpubChapter laidOut = new EpubChapter(
                styles.toString(),
                link -> read.computeIfAbsent(resolved(name, link), path -> {
                    try {
                        return boards(path, number, pictures);
                    } catch (IOException | UnreadableInputException e) {
                        errors.add(path + ": " + e.getMessage());
                        return List.of();
                    }
                }));
        LaidOutPage content = laidOut.layOut(chapter.body(), number);
        IdentityHashMap<Tiles, String> names = new IdentityHashMap<>();
        read.forEach((path, boards) -> boards.forEach(board -> names.put(board.tiles(), path)));
        pictureNames.put(
                number,
                content.diagrams().stream()
                        .map(diagram -> names.get(diagram.board().tiles()))
                        .toList());
        return new Page(content, errors.stream().findFirst());
    }

    @Override
    public DecodedImage picture(int number, int board, ImageDecoder decoder) throws IOException {
        List<String> names = pictureNames.getOrDefault(number, List.of());
        if (board < 1 || board > names.size()) {
            throw new IllegalArgumentException("no board " + board + " has been read on page " + number);
        }
        try (InputStream picture = entry(names.get(board - 1))) {
            return decoder.decode(ImageFiles.read(picture), PictureReader.AMPLE_SIDE);
        }
    }

    private List<PrintedBoard> boards(String path, int page, PictureReader pictures) throws IOException {
        if (path.contains(":")) {
            return List.of();
        } else if (path.endsWith(".svg")) {
            if (mayBeBoard(xml(path))) {
                throw new IOException("SVG drawings are not read");
            }
            return List.of();
        }
        try (InputStream picture = entry(path)) {
            return pictures.boards(ImageFiles.read(picture), page);
        }
    }

    private static boolean mayBeBoard(Element drawing) {
        return drawing.select("rect, path, use").size() >= FEWEST_SHAPES;
    }

    /** The entry that a link in another one names. */
    private static String resolved(String from, String link) {
        String plain = link.replaceFirst("#.*", "")
                .replaceAll("%(?!\\p{XDigit}{2})", "%25")
                .replace("+", "%2B");
        String path = from.substring(0, from.lastIndexOf('/') + 1) + URLDecoder.decode(plain, StandardCharsets.UTF_8);
        Deque<String> parts = new ArrayDeque<>();
        for (String part : path.split("/", -1)) {
            if (part.equals("..")) {
                parts.pollLast();
            } else if (!part.equals(".")) {
                parts.add(part);
            }
        }
        return String.join("/", parts);
    }

    private Document xml(String name) throws IOException {
        return Jsoup.parse(new ByteArrayInputStream(text(name)), null, "", Parser.xmlParser());
    }

    private byte[] text(String name) throws IOException {
        try (InputStream stream = entry(name)) {
            byte[] bytes = stream.readNBytes(MOST_TEXT_BYTES);
            if (stream.read() >= 0) {
                throw new IOException(name + " is over the limit of " + (MOST_TEXT_BYTES >> 20) + " MB");
            }
            return bytes;
        }
    }

    private InputStream entry(String name) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new FileNotFoundException(name + " is missing");
        }
        return zip.getInputStream(entry);
    }

    @Override
    public void close() {
        try {
            zip.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
