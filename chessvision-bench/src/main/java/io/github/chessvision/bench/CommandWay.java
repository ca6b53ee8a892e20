package io.github.chessvision.bench;

import io.github.chessvision.rules.Pgn;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A new process of the launcher for each job. */
record CommandWay(String launcher) implements Way {
    Process start(String... arguments) throws IOException {
        return new ProcessBuilder(
                        Stream.concat(Stream.of(launcher), Stream.of(arguments)).toList())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    private String output(String... arguments) throws IOException, InterruptedException {
        Process process = start(arguments);
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        process.waitFor();
        return printed;
    }

    @Override
    public int read(Path file) throws IOException, InterruptedException {
        return (int) output("read", file.toString()).lines().count();
    }

    @Override
    public int readAll(List<Path> files) throws IOException, InterruptedException {
        return read(files.get(0).resolveSibling(""));
    }

    @Override
    public int track(Path video) throws IOException, InterruptedException {
        return Pgn.read(output("track", video.toString())).stream()
                .mapToInt(game -> game.moves().size())
                .sum();
    }
}
