package io.github.chessvision.lab.harvest;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.core.track.FrameSource;
import io.github.chessvision.lab.data.DataSet;
import io.github.chessvision.lab.data.Label;
import io.github.chessvision.lab.data.Sample;
import io.github.chessvision.rules.Pgn;
import io.github.chessvision.synth.Pictures;
import io.github.chessvision.synth.Use;
import io.github.chessvision.video.Footage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Builds a labelled photo set from footage whose moves are known. */
@Command(
        name = "harvest",
        description = "Labels photos of a real board from a digital board beside it, or from a PGN.",
        mixinStandardHelpOptions = true)
public final class HarvestCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "VIDEO|LIST",
            arity = "1..*",
            description = {
                "A video, a folder of photos, or a .tsv or .csv list of them with the columns",
                "video and, as wanted, from, to, start, pgn, real and digital."
            })
    private List<Path> inputs = List.of();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            required = true,
            description = "An empty or new folder.")
    private Path output;

    @Option(names = "--from", paramLabel = "TIME", description = "Where to begin: 90, 1:30 or 1:02:03.5.")
    private String from = "";

    @Option(names = "--to", paramLabel = "TIME", description = "Where to stop.")
    private String to = "";

    @Option(names = "--start", paramLabel = "FEN", description = "The first position. Default: as first seen.")
    private String start = "";

    @Option(names = "--pgn", paramLabel = "FILE", description = "The game, in place of a digital board.")
    private String pgn = "";

    @Option(names = "--real", paramLabel = "X,Y,...", description = "The real board's four corners.")
    private String real = "";

    @Option(names = "--digital", paramLabel = "X,Y,...", description = "The digital board's four corners.")
    private String digital = "";

    @Option(
            names = "--delay",
            paramLabel = "SECONDS",
            description = "How far the boards may be apart in time (default: ${DEFAULT-VALUE}).")
    private int mostDelay = 60;

    @Option(
            names = "--misfits",
            paramLabel = "N",
            description =
                    "Drops a photo if more squares seem to differ from its label in colour or occupancy (default: ${DEFAULT-VALUE}).")
    private int mostMismatches = 1;

    @Spec
    private CommandSpec spec;

    private final List<Sample> samples = new ArrayList<>();
    private final List<ReviewSheet.Row> review = new ArrayList<>();
    private int status;

    @Override
    public Integer call() throws IOException {
        List<Broadcast> broadcasts = broadcasts();
        DataSet.requireEmpty(output);
        Path scratch = Files.createDirectory(output.resolve(".frames"));
        try (ChessVision vision = ChessVision.create()) {
            for (int number = 1; number <= broadcasts.size(); number++) {
                Broadcast broadcast = broadcasts.get(number - 1);
                try {
                    harvest(
                            vision,
                            broadcast,
                            number,
                            Files.createDirectory(scratch.resolve(Integer.toString(number))));
                } catch (UnreadableInputException e) {
                    fail(
                            e.reason().equals(e.getMessage())
                                    ? e.in(broadcast.video().toString())
                                    : e);
                }
            }
            if (!samples.isEmpty()) {
                DataSet.write(
                        output, samples, "Model-labelled by `lab harvest`.", Use.TRAIN, Optional.of(BoardKind.PHOTO));
                ReviewSheet.write(review, output.resolve("review"));
            }
        } finally {
            try (Stream<Path> files = Files.walk(scratch)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
        spec.commandLine().getOut().println(samples.size() + " pictures in " + output);
        return samples.isEmpty() ? Math.max(1, status) : status;
    }

    private List<Broadcast> broadcasts() {
        Map<String, String> settings =
                Map.of("from", from, "to", to, "start", start, "pgn", pgn, "real", real, "digital", digital);
        List<Broadcast> broadcasts = new ArrayList<>();
        for (Path input : inputs) {
            if (!input.toString().matches("(?is).*\\.(tsv|csv|txt)")) {
                broadcasts.add(Broadcast.of(input, Path.of(""), name -> settings.getOrDefault(name, "")));
            } else if (settings.values().stream().allMatch(String::isEmpty)) {
                broadcasts.addAll(Broadcast.listedIn(input));
            } else {
                throw new IllegalArgumentException(
                        input + ": a list gives each video's range, start, PGN and corners in its columns");
            }
        }
        return broadcasts;
    }

    private void fail(UnreadableInputException failure) {
        spec.commandLine().getErr().println(failure.getMessage());
        status = CommandLine.ExitCode.USAGE;
    }

    private void harvest(ChessVision vision, Broadcast broadcast, int number, Path scratch) throws IOException {
        Viewing viewing = new Viewing(vision, broadcast, scratch);
        try (FrameSource footage = Footage.open(broadcast.video(), vision.decoder(), broadcast.clip())) {
            try {
                for (Optional<Frame> frame = footage.next(); frame.isPresent(); frame = footage.next()) {
                    viewing.accept(frame.get());
                }
            } catch (UnreadableInputException e) {
                // What came before the damage is still worth having.
                fail(e);
            }
        }
        Timeline timeline = viewing.finish();
        List<Match> matches = new Matching(viewing.shots, timeline, Duration.ofSeconds(mostDelay)).best(mostMismatches);
        boolean timed = broadcast.pgn().isEmpty();
        for (Match match : matches) {
            Optional<Path> screen = Optional.ofNullable(
                            viewing.screens.floorEntry(match.stretch().from().plusMillis(1)))
                    .or(() -> Optional.ofNullable(viewing.screens.firstEntry()))
                    .filter(entry -> timed)
                    .map(Map.Entry::getValue);
            keep(match, screen, broadcast.video(), number);
        }
        spec.commandLine()
                .getOut()
                .println(broadcast.video() + ": " + matches.size() + " of "
                        + timeline.stretches().size() + " positions kept, " + viewing.withHands
                        + " frames with hands dropped" + (timed ? delay(matches) : ""));
    }

    private void keep(Match match, Optional<Path> screen, Path video, int number) throws IOException {
        String name = String.format(Locale.ROOT, "%03d-%04d.jpg", number, match.index());
        Path photo = Files.move(match.shot().file(), output.resolve(name));
        Label label = new Label(
                Optional.of(match.stretch().placement()),
                true,
                match.shot().corners().turned(match.turns()).points());
        String note = String.format(
                Locale.ROOT,
                "loss %.4f; at %s in %s",
                match.loss(),
                Pgn.clock(match.shot().time()),
                video.getFileName());
        samples.add(new Sample(name, () -> Pictures.pixels(Pictures.load(photo)), List.of(label), List.of(), note));
        review.add(new ReviewSheet.Row(photo, screen, match));
    }

    private static String delay(List<Match> matches) {
        long[] delays = matches.stream()
                .filter(match -> match.index() > 0)
                .mapToLong(match ->
                        match.stretch().from().minus(match.shot().time()).toMillis())
                .sorted()
                .toArray();
        return delays.length == 0
                ? ""
                : String.format(Locale.ROOT, ", digital board %.1f s later", delays[delays.length / 2] / 1000.0);
    }
}
