package io.github.chessvision.bench;

import static io.github.chessvision.bench.InterfacesCommand.formatted;
import static io.github.chessvision.bench.InterfacesCommand.median;

import io.github.chessvision.bench.Worker.Timing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "against", description = "Compares processor time with another checkout's, turn about. Linux only.")
final class AgainstCommand implements Callable<Integer> {
    /** Processor time is counted in steps of 10 ms, so a quick job is repeated for this long in each round. */
    private static final int ROUND_MILLIS = 300;

    private static final int WARMING_MILLIS = 2000;

    @Parameters(paramLabel = "CHECKOUT", description = "The folder of the other checkout.")
    Path other = Path.of("");

    @Option(
            names = "--seconds",
            description = "The processor time after which a row gets no further round. Default: ${DEFAULT-VALUE}.")
    double seconds = 2.5;

    @Option(names = "--small", description = "Leaves OpenCV out of this checkout's class path.")
    boolean small;

    @Mixin
    Jobs jobs = new Jobs();

    private interface Contender {
        Timing time(int millis) throws IOException, InterruptedException;
    }

    @Override
    public Integer call() throws IOException, InterruptedException, ExecutionException {
        List<Job> rows = jobs.allBut("thumbnail", "screenshot", "photo-48mp", "scan", "100-diagrams", Jobs.LARGE_BATCH);
        Path theirLauncher = other.toAbsolutePath().resolve("chessvision");
        try (Worker theirs = new Worker(theirLauncher, false);
                Worker ours = new Worker(BenchCommand.launcher(), small)) {
            System.out.println(
                    "| processor time | the other | this one | times as fast | found |\n|---|--:|--:|--:|--:|");
            for (Job job : rows) {
                if (job.kind() != Job.Kind.EXPLAIN) {
                    row(job.label(), millis -> theirs.time(job, millis), millis -> ours.time(job, millis));
                }
                if (job.kind() == Job.Kind.EXPLAIN || (job.name().equals("phone") && !small)) {
                    row(
                            job.label() + ", whole process",
                            millis -> process(theirLauncher, job),
                            millis -> process(BenchCommand.launcher(), job));
                }
            }
        }
        return 0;
    }

    private static Timing process(Path launcher, Job job) throws IOException, InterruptedException {
        double start = ProcessorTime.ofChildren();
        int found = job.kind().run(new CommandWay(launcher.toString()), job.input());
        return new Timing(ProcessorTime.ofChildren() - start, found);
    }

    private void row(String label, Contender theirs, Contender ours)
            throws IOException, InterruptedException, ExecutionException {
        FutureTask<Timing> warming = new FutureTask<>(() -> theirs.time(WARMING_MILLIS));
        new Thread(warming).start();
        int ourFinds = ours.time(WARMING_MILLIS).found();
        String found = warming.get().found() + ", " + ourFinds;
        List<Double> theirTimes = new ArrayList<>();
        List<Double> ourTimes = new ArrayList<>();
        for (double spent = 0; spent < 1000 * seconds; ) {
            double their = theirs.time(ROUND_MILLIS).millis();
            double our = ours.time(ROUND_MILLIS).millis();
            theirTimes.add(their);
            ourTimes.add(our);
            spent += Math.max(ROUND_MILLIS, their) + Math.max(ROUND_MILLIS, our);
        }
        System.out.printf(
                Locale.ROOT,
                "| %s | %s | %s | %.1f | %s |%n",
                label,
                formatted(median(theirTimes)),
                formatted(median(ourTimes)),
                median(theirTimes) / median(ourTimes),
                found);
    }
}
