package io.github.chessvision.bench;

import io.github.chessvision.ChessVision;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** A JVM that keeps the SDK of one checkout warm, and times jobs on one thread. */
final class Worker implements AutoCloseable {
    /** The processor time of one run of a job, and what it found. */
    record Timing(double millis, int found) {}

    private final Process process;
    private final PrintWriter requests;
    private final BufferedReader answers;

    /** Starts a JVM on the class path of a checkout's command line; if small, without OpenCV. */
    Worker(Path launcher, boolean small) throws IOException, InterruptedException {
        // The launcher builds its checkout if need be.
        CommandWay.output(new CommandWay(launcher.toString()).command("--version"));
        String classPath = Files.readString(launcher.resolveSibling("chessvision-cli/target/launcher-classpath"))
                        .strip()
                + ":" + BenchCommand.launcher().resolveSibling("chessvision-bench/target/chessvision-bench.jar");
        classPath = small ? classPath.replaceAll("[^:]*opencv[^:/]*\\.jar:", "") : classPath;
        process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:+UseSerialGC",
                        // Compiling in the foreground warms both JVMs alike, however busy the machine is.
                        "-Xbatch",
                        "-XX:-UseDynamicNumberOfCompilerThreads",
                        "-Djava.awt.headless=true",
                        "-cp",
                        classPath,
                        Worker.class.getName())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        requests = new PrintWriter(process.getOutputStream(), true, StandardCharsets.UTF_8);
        answers = process.inputReader(StandardCharsets.UTF_8);
    }

    /** Repeats a job until it has taken so much processor time, and returns the mean. */
    Timing time(Job job, int millis) throws IOException {
        requests.println(job.kind() + " " + millis + " " + job.input());
        String[] answer = Objects.requireNonNull(answers.readLine(), "the worker has failed")
                .split(" ", -1);
        return new Timing(Double.parseDouble(answer[0]), Integer.parseInt(answer[1]));
    }

    @Override
    public void close() {
        process.destroy();
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        try (ChessVision vision = ChessVision.builder().threads(1).build()) {
            Way api = new ApiWay(vision, 1);
            for (String line = requests.readLine(); line != null; line = requests.readLine()) {
                List<String> request = List.of(line.split(" ", 3));
                Job.Kind kind = Job.Kind.valueOf(request.get(0));
                Path input = Path.of(request.get(2));
                double start = ProcessorTime.warm();
                int runs = 0;
                int found = 0;
                while (ProcessorTime.warm() - start < Integer.parseInt(request.get(1))) {
                    // Reading the time takes time, so it is read ever less often.
                    for (int end = runs + 1 + runs / 3; runs < end; runs++) {
                        found = kind.run(api, input);
                    }
                }
                System.out.println((ProcessorTime.warm() - start) / runs + " " + found);
            }
        }
    }
}
