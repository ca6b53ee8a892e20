package io.github.chessvision.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.openjdk.jmh.Main;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "jmh",
        description =
                "Runs the JMH benchmarks, and ends with a table of times and allocation. Takes JMH's own arguments.")
final class JmhCommand implements Callable<Integer> {
    @Parameters
    List<String> arguments = new ArrayList<>();

    @Override
    public Integer call() throws IOException, CommandLineOptionException, RunnerException {
        String[] words = arguments.toArray(String[]::new);
        CommandLineOptions given = new CommandLineOptions(words);
        if (given.shouldHelp() || given.shouldList() || given.shouldListWithParams() || given.shouldListProfilers()) {
            Main.main(words);
            return 0;
        }
        Collection<RunResult> results = new Runner(new OptionsBuilder()
                        .parent(given)
                        .addProfiler(GCProfiler.class)
                        .shouldFailOnError(true)
                        .build())
                .run();
        System.out.println("\n| benchmark | on | time | allocated |\n|---|---|--:|--:|");
        results.forEach(result -> System.out.println(row(result)));
        return 0;
    }

    private static String row(RunResult result) {
        BenchmarkParams run = result.getParams();
        Result<?> allocated = result.getSecondaryResults().get("gc.alloc.rate.norm");
        return String.format(
                Locale.ROOT,
                "| `%s` | %s | %.2f %s | %,.0f kB |",
                run.getBenchmark().substring(JmhCommand.class.getPackageName().length() + 1),
                run.getParamsKeys().stream().map(run::getParam).collect(Collectors.joining(", ")),
                result.getPrimaryResult().getScore(),
                result.getPrimaryResult().getScoreUnit().replace("/op", ""),
                allocated == null ? Double.NaN : allocated.getScore() / 1000);
    }
}
