package io.github.chessvision.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.internal.files.OutputFile;
import io.github.chessvision.rules.Pgn;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The file that {@code track -o} names. Whatever it holds stays, byte for byte, and this run's games follow. Texts here
 * have one character a byte, so that the file's encoding does not matter.
 */
final class PgnFile implements Closeable {
    /** After any byte order mark, comments and blank lines comes a tag, a move's number, or nothing. */
    private static final Pattern OPENING = Pattern.compile(
            "(?:\357\273\277)?(?:\\s|[%;][^\\r\\n]*+|\\{[^}]*+}?)*+(?:\\[\\s*\\w+\\s*\"|\\d+\\.+\\s*[KQRBNO0a-h][-xa-h1-8]{1,4}\\b|\\z)");

    private static final OutputFile.Author ANY_PGN = new OutputFile.Author() {
        @Override
        public boolean owns(Path file) throws IOException {
            try (InputStream in = Files.newInputStream(file)) {
                String start = new String(in.readNBytes(1 << 16), ISO_8859_1);
                boolean json = start.matches("(?s)\\s*\\{\\s*\".*");
                return !json && start.indexOf(0) < 0 && OPENING.matcher(start).lookingAt();
            }
        }

        @Override
        public String work() {
            return "a PGN in UTF-8 or Latin-1";
        }
    };

    private final OutputFile file;
    private final Path lockFile;
    private final FileChannel lock;
    private boolean afresh;
    private String own = "";

    /**
     * Checks the path and keeps other runs from it. The file is not touched until there is a move.
     *
     * @param tags the text of the tags that will be written, which the file's encoding must hold
     * @param afresh whether what the file holds now is given up
     */
    PgnFile(Path path, List<Path> inputs, String tags, boolean afresh) throws IOException {
        this.afresh = afresh;
        file = OutputFile.at(path, ANY_PGN, inputs, afresh);
        if (!ISO_8859_1.decode(UTF_8.encode(tags)).toString().equals(tags) && !isUtf8(held())) {
            throw new IOException(
                    path + ": its encoding is not UTF-8, so the letters of the new tags would be spoilt in it");
        }
        // The PGN itself cannot hold the lock, since it is replaced at every move.
        lockFile = file.path().resolveSibling("." + file.path().getFileName() + ".lock");
        lock = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (!isFree(lock)) {
            lock.close();
            throw new IOException(path + ": another run of track is writing it");
        }
    }

    private static boolean isUtf8(String text) {
        byte[] bytes = text.getBytes(ISO_8859_1);
        return Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes);
    }

    private static boolean isFree(FileChannel lock) throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException e) {
            return false;
        }
    }

    private String held() throws IOException {
        return !afresh && Files.exists(file.path()) ? Files.readString(file.path(), ISO_8859_1) : "";
    }

    /** Puts the games in place of this run's earlier ones. The file is read anew, since the user may have added to it. */
    void write(List<Game> games) throws IOException {
        String held = held();
        int at = held.lastIndexOf(own);
        String before = at < 0 ? held : held.substring(0, at);
        String after = at < 0 ? "" : held.substring(at + own.length());
        String pgn = games.stream().map(Pgn::write).collect(Collectors.joining("\n"));
        String lineEnd = before.contains("\r\n") ? "\r\n" : "\n";
        String gap =
                before.isEmpty() || before.endsWith(lineEnd + lineEnd) ? "" : before.endsWith("\n") ? "\n" : "\n\n";
        String next = new String((gap + pgn).replace("\n", lineEnd).getBytes(UTF_8), ISO_8859_1);
        file.write((before + next + after).getBytes(ISO_8859_1));
        own = next;
        afresh = false;
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            Files.deleteIfExists(lockFile);
        }
    }
}
