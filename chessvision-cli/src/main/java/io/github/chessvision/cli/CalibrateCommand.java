package io.github.chessvision.cli;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.calibrate.Profile;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.Calibrator;
import io.github.chessvision.core.internal.files.Heading;
import io.github.chessvision.core.internal.files.OutputFile;
import io.github.chessvision.core.read.ReadOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "calibrate", description = "Learns a physical chess set from photos of the starting position.")
final class CalibrateCommand implements Callable<Integer> {
    @ParentCommand
    ChessVisionCommand session;

    @Parameters(
            paramLabel = "PHOTO",
            arity = "1..*",
            description = "A photo, a folder of them, or - for standard input.")
    List<String> photos;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "PROFILE",
            description = "The file to write, for --profile.")
    Path output;

    @Mixin
    ForceFlag force;

    @Option(
            names = "--fen",
            paramLabel = "FEN",
            description = "What the photos show, if not the starting position: once for all, or once for each.")
    List<String> fens = new ArrayList<>();

    @Option(
            names = "--corners",
            paramLabel = "X,Y,...",
            description = "The board's outer corners, in pixels, in any order.")
    @Nullable
    String corners;

    @Override
    public Integer call() throws IOException {

        List<Input> inputs = new ArrayList<>();
        Input.all(photos, session.in).forEachRemaining(inputs::add);
        if (inputs.size() > Profile.MOST_PHOTOS) {
            throw new IllegalArgumentException(
                    "a profile holds at most " + Profile.MOST_PHOTOS + " photos, not " + inputs.size());
        }
        OutputFile file = OutputFile.at(
                output,
                Heading.PROFILE,
                inputs.stream().flatMap(input -> input.file().stream()).toList(),
                force.given);
        List<Placement> shown = placements(inputs.size());
        ReadOptions options =
                corners == null ? ReadOptions.DEFAULT : ReadOptions.DEFAULT.withCorners(ReadFlags.points(corners));
        ChessVision vision = session.vision();
        Optional<Profile> learnt = IntStream.range(0, inputs.size())
                .mapToObj(i -> learn(vision, inputs.get(i), shown.get(i), options))
                .flatMap(Optional::stream)
                .reduce(Profile::and);
        if (learnt.isPresent()) {
            file.write(learnt.get()::save);
            session.note("wrote " + output + " from " + learnt.get().photos() + " of " + inputs.size() + " photos");
        }
        return 0;
    }

    private List<Placement> placements(int count) {
        List<Placement> given =
                fens.stream().map(fen -> Position.parse(fen).placement()).toList();
        if (given.size() > 1 && given.size() != count) {
            throw new IllegalArgumentException("there are " + given.size() + " FENs for " + count + " photos");
        }
        return given.size() > 1 ? given : Collections.nCopies(count, given.isEmpty() ? Placement.START : given.get(0));
    }

    private Optional<Profile> learn(ChessVision vision, Input photo, Placement shown, ReadOptions options) {
        try {
            return Optional.of(vision.calibrate(photo.content().get(), shown, options));
        } catch (UnreadableInputException e) {
            if (e.reason().equals(Calibrator.NO_BOARD)) {
                session.noBoard(photo.name());
            } else {
                session.fail(photo.name() + ": " + e.reason());
            }
            return Optional.empty();
        }
    }
}
