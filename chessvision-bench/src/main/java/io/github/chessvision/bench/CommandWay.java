package io.github.chessvision.bench;

import io.github.chessvision.rules.Pgn;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A new process of the launcher for each job. */
record CommandWay(String launcher) implements Way {
    ProcessBuilder command(String... arguments) {
        return new ProcessBuilder(
                        Stream.concat(Stream.of(launcher), Stream.of(arguments)).toList())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
    }

    static String output(ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        process.waitFor();
        return printed;
    }

    @Override
    public double processorMillis() throws IOException {
        return ProcessorTime.ofChildren();
    }

    @Override
    public int read(Path file) throws IOException, InterruptedException {
        return (int) output(command("read", file.toString())).lines().count();
    }

    @Override
    public int readAll(Path folder) throws IOException, InterruptedException {
        return read(folder);
    }

    @Override
    public int track(Path footage) throws IOException, InterruptedException {
        return Pgn.read(output(command("track", footage.toString()))).stream()
                .mapToInt(game -> game.moves().size())
                .sum();
    }

    @Override
    public int explain(Path fens) throws IOException, InterruptedException {
        return (int) output(command("explain", "-").redirectInput(fens.toFile()))
                .lines()
                .filter(line -> line.contains("is legal"))
                .count();
    }
}
