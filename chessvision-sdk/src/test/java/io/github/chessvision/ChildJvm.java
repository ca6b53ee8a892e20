package io.github.chessvision;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs a test's main class as an application would run: in a JVM of its own, with no logger and no settings. */
final class ChildJvm {
    private ChildJvm() {}

    /** Returns all that was printed, on either stream, with these environment variables unset. */
    static String run(Class<?> main, Set<String> unset, String... options) throws IOException, InterruptedException {
        return run(main, classPath(entry -> true), unset, options);
    }

    /** Returns those entries of the tests' class path that pass a test, but never a logger. */
    static String classPath(Predicate<String> kept) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !entry.contains("slf4j-nop") && kept.test(entry))
                .collect(Collectors.joining(File.pathSeparator));
    }

    static String run(Class<?> main, String classPath, Set<String> unset, String... options)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-Djava.awt.headless=true",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-cp",
                classPath));
        command.addAll(List.of(options));
        command.add(main.getName());
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().keySet().removeAll(unset);
        Process process = builder.start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(printed).isZero();
        return printed;
    }
}
