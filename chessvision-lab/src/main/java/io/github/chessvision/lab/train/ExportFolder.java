package io.github.chessvision.lab.train;

import io.github.chessvision.core.internal.files.OutputFile;
import io.github.chessvision.core.internal.files.Signature;
import io.github.chessvision.lab.net.Precision;
import io.github.chessvision.nets.bundle.ModelBundle;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The folder of {@code lab export}. Its bundles are made and measured in a hidden folder, and then put in place. */
final class ExportFolder implements Closeable {
    private static final Signature EXPORT = new Signature("lab export");
    private static final String CHECKPOINT = "checkpoint.safetensors";

    private final Map<Path, OutputFile> outputs = new LinkedHashMap<>();
    private final Path drafts;

    /** Weights take no comment, so they count as an export's if a descriptor beside them is. */
    private record Beside(List<Path> descriptors) implements OutputFile.Author {
        @Override
        public boolean owns(Path file) throws IOException {
            for (Path descriptor : descriptors) {
                if (Files.exists(descriptor) && EXPORT.owns(descriptor)) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public String work() {
            return EXPORT.work();
        }
    }

    ExportFolder(Path folder, List<Precision> precisions, List<Path> inputs, boolean force) throws IOException {
        Map<Path, OutputFile.Author> authors = new LinkedHashMap<>();
        List<Path> descriptors = new ArrayList<>();
        authors.put(Path.of(CHECKPOINT), new Beside(descriptors));
        for (Precision precision : Precision.values()) {
            Path descriptor = Path.of(precision.toString(), ModelBundle.DESCRIPTOR);
            descriptors.add(folder.resolve(descriptor));
            if (precisions.contains(precision)) {
                Files.createDirectories(folder.resolve(precision.toString()));
                authors.put(descriptor.resolveSibling(Exporter.FILE), new Beside(List.of(folder.resolve(descriptor))));
                authors.put(descriptor, EXPORT);
            }
        }
        for (Map.Entry<Path, OutputFile.Author> file : authors.entrySet()) {
            outputs.put(file.getKey(), OutputFile.at(folder.resolve(file.getKey()), file.getValue(), inputs, force));
        }
        drafts = Files.createTempDirectory(folder, ".chessvision-");
    }

    Path draft(Precision precision) {
        return drafts.resolve(precision.toString());
    }

    Path draftCheckpoint() {
        return drafts.resolve(CHECKPOINT);
    }

    void commit() throws IOException {
        for (Map.Entry<Path, OutputFile> output : outputs.entrySet()) {
            output.getValue().write(Files.readAllBytes(drafts.resolve(output.getKey())));
        }
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(drafts)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
