package io.github.chessvision.cli;

import java.util.ArrayList;
import io.github.chessvision.core.read.BoardReader;
import io.github.chessvision.book.Book;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.draw.Diagram;
import java.io.File;
import java.nio.file.Files;
import java.io.IOException;
import io.github.chessvision.core.image.ImageFiles;
import java.util.List;
import picocli.CommandLine.Mixin;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import java.util.Optional;
import io.github.chessvision.draw.Overlay;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import java.nio.file.Path;
import io.github.chessvision.core.read.Reading;
import java.util.function.Supplier;
@Command(name = "analyse", aliases = "analyze", description = "Gives the best move and score from a UCI engine, and can draw them on the picture.")
final class AnalyseCommand implements Callable<Integer> {
    @ParentCommand
    ChessVisionCommand session;

    @Mixin
    ReadFlags flags;

    @Mixin
    EngineFlags engineFlags;

    @Parameters(paramLabel = "FEN|IMAGE|VIDEO", description = "A FEN, an image, a video, or - for one FEN a line.")
    List<String> arguments = new ArrayList<>();

    @Option(names = "--overlay", paramLabel = "OUT", description = "Draws the reading and the move: a PNG, JPEG or SVG file. For footage, OUT-001, OUT-002 and so on.")
    @Nullable Path overlay;

    @Option(names = "--json", description = "Prints one JSON object a position.")
    boolean json;

    private record Answer(PositionInputs.Found found, Verdict verdict) {}

    @Override
    public Integer call() throws IOException {
        List<String> inputs = FenArguments.rejoined(arguments);
        if (inputs.isEmpty()) {
            throw new IllegalArgumentException("give a FEN, an image or a video");
        }
        PositionInputs positions = new PositionInputs(session, flags.options(), json);
        try (EngineSeat engine = engineFlags.seat()) {
            if (overlay == null) {
                inputs.forEach(input -> positions.forEach(input, found -> answer(found, engine)));
            } else {
                DrawingFile file = new DrawingFile(overlay);
                checkDrawable(inputs, file);
                List<Answer> answers = new ArrayList<>();
                positions.forEach(inputs.get(0), found -> answers.add(answer(found, engine)));
                if (!answers.isEmpty()) {
                    draw(answers, () -> session.vision().decoder().decode(ImageFiles.read(Path.of(inputs.get(0))), BoardReader.FIRST_LOOK), file);
                }
            }
        }
        return 0;
    }

    private static void checkDrawable(List<String> inputs, DrawingFile file) throws IOException {
        String input = inputs.get(0);
        boolean exists = new File(input).exists();
        if (inputs.size() > 1 || input.equals("-") || (exists && (!new File(input).isFile() || Book.isPdf(Path.of(input))))) {
            throw new IllegalArgumentException("--overlay draws one FEN, image file or video");
        }
        if (exists && Files.exists(file.path()) && Files.isSameFile(Path.of(input), file.path())) {
            throw new IllegalArgumentException(input + ": the overlay would replace the picture itself");
        }
    }

    private Answer answer(PositionInputs.Found found, EngineSeat engine) {
        Verdict verdict = Verdict.on(found.position(), engine);
        if (json) {
            session.out.println(found.json(verdict.json()));
        } else {
            session.out.println(found.heading());
            verdict.text().forEach(line -> session.out.println("  " + line));
        }
        verdict.refusal().ifPresent(reason -> session.fail(found.input() + ": " + reason));
        return new Answer(found, verdict);
    }

    private static void draw(List<Answer> answers, Supplier<DecodedImage> picture, DrawingFile file) {
        Answer first = answers.get(0);
        Optional<Reading> reading = first.found().reading();
        Diagram diagram = reading.map(Diagram::of).orElse(Diagram.of(first.found().position().placement()));
        file.write(
                reading.map(board -> overlay(answers, picture.get(), board)),
                first.verdict().move().map(move -> diagram.withArrow(move.from(), move.to())).orElse(diagram));
    }

    private static Overlay overlay(List<Answer> answers, DecodedImage picture, Reading first) {
        List<String> caption = new ArrayList<>(answers.get(0).verdict().caption());
        if (!first.confident()) {
            caption.add("The reading is " + Batch.doubt(first));
        }
        Overlay overlay = Overlay.on(picture).withCaption(caption);
        for (Answer answer : answers) {
            overlay = overlay.withBoard(answer.found().reading().orElseThrow(), answer.verdict().move());
        }
        return overlay;
    }
}
