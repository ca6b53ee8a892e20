package io.github.chessvision.analysis;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** An engine's process, as lines to send and lines to wait for. */
final class EngineProcess {
    private final Path program;
    private final Process process;
    private final Writer input;
    private final Thread listener = new Thread(this::listen, "uci-engine-output");

    /** An empty value marks the end of the output. */
    private final BlockingQueue<Optional<String>> output = new LinkedBlockingQueue<>(4096);

    EngineProcess(Path program) {
        this.program = program;
        try {
            process = new ProcessBuilder(program.toString())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw new EngineException(
                    "the engine " + program + " cannot be started: there is no such program, or it may not be run;"
                            + " check its path, or install Stockfish");
        }
        input = process.outputWriter(StandardCharsets.UTF_8);
        listener.setDaemon(true);
        listener.start();
    }

    private void listen() {
        try {
            try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
                for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                    output.put(Optional.of(line.strip()));
                }
            } catch (IOException e) {
                // A broken pipe is the end of the output too.
            }
            output.put(Optional.empty());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    synchronized void send(String command) {
        try {
            input.write(command + "\n");
            input.flush();
        } catch (IOException e) {
            throw failure("has stopped");
        }
    }

    /** Returns the next line; empty if none comes in time. An interruption leaves the process running. */
    Optional<String> next(Duration patience) {
        try {
            Optional<String> line = output.poll(patience.toNanos(), TimeUnit.NANOSECONDS);
            if (line != null && line.isEmpty()) {
                throw failure("has stopped");
            }
            return line == null ? Optional.empty() : line;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the analysis was interrupted");
        }
    }

    /** Ends the process, and returns the exception that says why. */
    EngineException failure(String what) {
        end();
        return new EngineException("the engine " + program + " " + what);
    }

    /** Ends the process and any that it started, as a wrapper script does. An engine has nothing to save. */
    void end() {
        List<ProcessHandle> children = process.descendants().toList();
        children.forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
        listener.interrupt();
        output.clear();
        output.add(Optional.empty());
    }
}
