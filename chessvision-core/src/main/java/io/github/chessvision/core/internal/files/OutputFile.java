package io.github.chessvision.core.internal.files;

import io.github.chessvision.core.image.UnreadableInputException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Collection;
import java.util.List;
import java.util.UUID;

/**
 * A file that a command writes, under the one rule for all of them: it replaces only what the same command wrote,
 * unless it is forced; it is never an input; and it is written beside its place and then moved there.
 */
public final class OutputFile {
    /** Windows refuses to rename over a file while a viewer or a virus scanner has it open. */
    private static final int RENAME_TRIES = 20;

    private static final long RENAME_PAUSE_MILLIS = 100;

    private final Path name;
    private final Path file;
    private final Author author;
    private final boolean force;

    /** Tells a command's own files from all others. */
    public interface Author {
        /** Returns whether this command may write over an existing file. */
        boolean owns(Path file) throws IOException;

        /** Returns what a file of another author is not, such as {@code a profile}. */
        String work();

        /** Marks a finished draft, whose extension is the output's, if its format alone does not tell its author. */
        default void sign(Path draft) throws IOException {}
    }

    /** Writes a file's content. */
    @FunctionalInterface
    public interface Content {
        /** Fills the draft, which is an empty file with the output's extension. */
        void writeTo(Path draft) throws IOException;
    }

    private OutputFile(Path name, Path file, Author author, boolean force) {
        this.name = name;
        this.file = file;
        this.author = author;
        this.force = force;
    }

    /**
     * Checks a path before the work begins, so that a slip costs nothing. The file is not touched yet.
     *
     * @param inputs the files and folders that the command reads
     * @param force whether a file of another author may be replaced; an input never may
     * @throws IOException with the path and the cause, if the rule or the system forbids writing there
     */
    public static OutputFile at(Path path, Author author, Collection<Path> inputs, boolean force) throws IOException {
        Path file = destination(path);
        Path folder = file.resolveSibling("");
        boolean exists = Files.exists(file);
        if (exists && !Files.isRegularFile(file)) {
            throw new IOException(path + ": an output must be a plain file");
        } else if (!Files.isDirectory(folder)) {
            throw new IOException(path + ": no such folder");
        } else if (!Files.isWritable(folder) || (exists && !Files.isWritable(file))) {
            throw new IOException(path + ": permission denied");
        }
        for (Path input : exists ? inputs : List.<Path>of()) {
            if (Files.exists(input) && Files.isSameFile(input, file)) {
                throw new IOException(path + ": the output would replace its own input");
            } else if (Files.isDirectory(input) && file.startsWith(input.toRealPath()) && isAnothers(file, author)) {
                throw new IOException(path + ": the output would replace a file of the input " + input);
            }
        }
        OutputFile output = new OutputFile(path, file, author, force);
        output.checkAuthor();
        return output;
    }

    /** A link stays a link, even one whose target is yet to be made. */
    private static Path destination(Path path) throws IOException {
        if (Files.exists(path)) {
            return Files.isRegularFile(path) ? path.toRealPath() : path;
        }
        Path absolute = path.toAbsolutePath();
        return Files.isSymbolicLink(absolute) ? absolute.resolveSibling(Files.readSymbolicLink(absolute)) : absolute;
    }

    private static boolean isAnothers(Path file, Author author) throws IOException {
        return Files.exists(file) && Files.size(file) > 0 && !author.owns(file);
    }

    private void checkAuthor() throws IOException {
        if (!force && isAnothers(file, author)) {
            throw new IOException(
                    name + ": it exists and is not " + author.work() + "; name another file, or give --force");
        }
    }

    /** Returns the file itself, with links followed. */
    public Path path() {
        return file;
    }

    /** Replaces the file in one step; if that fails, it is as it was. */
    public void write(byte[] content) throws IOException {
        write(draft -> Files.write(draft, content));
    }

    /** Replaces the file in one step; if that fails, it is as it was. */
    public void write(Content content) throws IOException {
        try (Draft draft = draft()) {
            try {
                content.writeTo(draft.path());
            } catch (IOException e) {
                throw failure(e);
            }
            draft.commit();
        }
    }

    /** Begins a file that is written bit by bit, as a video is. */
    public Draft draft() throws IOException {
        Path draft = file.resolveSibling(".chessvision-" + UUID.randomUUID() + "." + FileNames.extension(name));
        try {
            Files.createFile(draft);
            PosixFileAttributeView old = Files.getFileAttributeView(file, PosixFileAttributeView.class);
            if (old != null && Files.exists(file)) {
                Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
            }
            return new Draft(draft);
        } catch (IOException e) {
            Files.deleteIfExists(draft);
            throw failure(e);
        }
    }

    private IOException failure(IOException cause) {
        return new IOException(
                "cannot write "
                        + UnreadableInputException.of(name.toString(), cause).getMessage(),
                cause);
    }

    /** Takes a step that another program may stand in the way of for a moment. */
    static void retrying(Content step, Path draft) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                step.writeTo(draft);
                return;
            } catch (FileSystemException e) {
                if (tries == RENAME_TRIES) {
                    throw e;
                }
                pause();
            }
        }
    }

    private static void pause() {
        try {
            Thread.sleep(RENAME_PAUSE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** A hidden file beside the output. Closing it without {@link #commit()} removes it. */
    public final class Draft implements Closeable {
        private final Path draft;

        private Draft(Path draft) {
            this.draft = draft;
        }

        /** Returns the file to write to. */
        public Path path() {
            return draft;
        }

        /** Moves the draft into place, even on a thread that Ctrl-C has interrupted. */
        public void commit() throws IOException {
            boolean interrupted = Thread.interrupted();
            try {
                // A file may have come since the work began.
                checkAuthor();
                moveIntoPlace();
            } finally {
                if (interrupted) {
                    Thread.currentThread().interrupt();
                }
            }
        }

        private void moveIntoPlace() throws IOException {
            try {
                author.sign(draft);
                try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                    written.force(true);
                }
                retrying(finished -> Files.move(finished, file, StandardCopyOption.ATOMIC_MOVE), draft);
            } catch (IOException e) {
                throw failure(e);
            }
        }

        @Override
        public void close() throws IOException {
            Files.deleteIfExists(draft);
        }
    }
}
