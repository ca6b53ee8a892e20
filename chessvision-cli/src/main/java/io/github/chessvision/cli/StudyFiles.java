package io.github.chessvision.cli;

import io.github.chessvision.core.internal.files.OutputFile;
import io.github.chessvision.core.internal.files.Signature;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Writes each input's PGN into a folder, in files that each fit one lichess study. */
final class StudyFiles {
    static final int MOST_CHAPTERS = 64;

    private final Path folder;
    private final boolean force;
    private final Set<String> stems = new HashSet<>();

    StudyFiles(Path folder, boolean force) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new IOException(folder + ": not a folder");
        }
        this.folder = Files.createDirectories(folder);
        this.force = force;
    }

    /** Writes all of an input's files or, if one of them may not be replaced, none; returns how many there are. */
    int write(String input, List<String> chapters) throws IOException {
        String name = input.equals("-") ? "study" : new File(input).getName().replaceFirst("(?<=.)\\.[^.]*$", "");
        String stem = name;
        for (int copy = 2; !stems.add(stem.toLowerCase(Locale.ROOT)); copy++) {
            stem = name + " (" + copy + ")";
        }
        List<OutputFile> files = new ArrayList<>();
        for (int part = 0; part * MOST_CHAPTERS < chapters.size(); part++) {
            Path file = folder.resolve(String.format(Locale.ROOT, "%s-%02d.pgn", stem, part + 1));
            files.add(OutputFile.at(file, new Signature("read"), List.of(Path.of(input)), force));
        }
        for (int part = 0; part < files.size(); part++) {
            List<String> some =
                    chapters.subList(part * MOST_CHAPTERS, Math.min(chapters.size(), (part + 1) * MOST_CHAPTERS));
            files.get(part).write(String.join("\n", some).getBytes(StandardCharsets.UTF_8));
        }
        return files.size();
    }
}
