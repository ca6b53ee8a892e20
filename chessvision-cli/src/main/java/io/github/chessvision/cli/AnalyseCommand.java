package io.github.chessvision.cli;

import com.google.gson.JsonObject;
import io.github.chessvision.book.Book;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.read.BoardReader;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.core.track.FrameSource;
import io.github.chessvision.core.track.GameFollower;
import io.github.chessvision.draw.Diagram;
import io.github.chessvision.draw.Overlay;
import io.github.chessvision.internal.json.JsonTrees;
import io.github.chessvision.rules.Pgn;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "analyse",
        description = "Gives the best move and score from a UCI engine, and can draw them on the picture.")
final class AnalyseCommand implements Callable<Integer> {
    @ParentCommand
    ChessVisionCommand session;

    @Mixin
    ReadFlags flags;

    @Mixin
    EngineFlags engineFlags;

    @Mixin
    FootageFlags footage;

    @Parameters(paramLabel = "FEN|IMAGE|VIDEO", description = "A FEN, an image, a video, or - for one FEN a line.")
    List<String> arguments = new ArrayList<>();

    @Option(
            names = "--overlay",
            paramLabel = "OUT",
            description =
                    "Draws the reading and the move as .png, .jpg or .svg. Footage gives OUT-001 and so on, or one .mp4.")
    @Nullable
    Path overlay;

    @Mixin
    ForceFlag force;

    @Option(names = "--json", description = "Prints one JSON object a position.")
    boolean json;

    private record Answer(PositionInputs.Found found, Assessment assessment) {}

    @Override
    public Integer call() throws IOException {
        List<String> inputs = FenArguments.rejoined(arguments);
        if (inputs.isEmpty() == (footage.camera == null)) {
            throw new IllegalArgumentException("give a FEN, an image or a video, or else --camera N");
        }
        inputs.forEach(FootageFlags::refuseAddress);
        if (footage.allBoards()) {
            throw new IllegalArgumentException("analyse follows one board; give --board its number");
        }
        if (overlay != null && !inputs.isEmpty()) {
            checkDrawable(inputs);
        }
        try (EngineSeat engine = engineFlags.seat()) {
            if (inputs.isEmpty()) {
                follow(footage.cameraName(), null, engine);
            }
            for (String input : inputs) {
                if (Input.isFootage(input)) {
                    follow(input, Path.of(input), engine);
                } else {
                    analyse(input, engine);
                }
            }
        }
        return 0;
    }

    private static void checkDrawable(List<String> inputs) {
        File input = new File(inputs.get(0));
        if (inputs.size() > 1
                || inputs.get(0).equals("-")
                || (input.exists() && (!input.isFile() || Book.isBook(input.toPath())))) {
            throw new IllegalArgumentException("--overlay draws one FEN, image file or video");
        }
    }

    private void analyse(String input, EngineSeat engine) throws IOException {
        PositionInputs positions = new PositionInputs(session, flags.options(), json);
        if (overlay == null) {
            positions.forEach(input, found -> answer(found, engine));
            return;
        }
        DrawingFile file =
                new DrawingFile(overlay, flags.inputs(new File(input).exists() ? Path.of(input) : null), force.given);
        file.check();
        List<Answer> answers = new ArrayList<>();
        positions.forEach(input, found -> answers.add(new Answer(found, answer(found, engine))));
        if (!answers.isEmpty()) {
            file.write(
                    answers.get(0).found().reading().map(first -> overlay(input, first, answers)),
                    diagram(answers.get(0)));
        }
    }

    private Assessment answer(PositionInputs.Found found, EngineSeat engine) {
        Assessment assessment = Assessment.on(found.position(), engine);
        print(found.input(), found.heading(), found.json(assessment.json()), assessment);
        return assessment;
    }

    private void print(String input, String heading, JsonObject fields, Assessment assessment) {
        if (json) {
            session.out.println(fields);
        } else {
            session.out.println(heading);
            assessment.text().forEach(line -> session.out.println("  " + line));
        }
        assessment.refusal().ifPresent(reason -> session.fail(input + ": " + reason));
    }

    private static Diagram diagram(Answer answer) {
        PositionInputs.Found found = answer.found();
        return answer.assessment()
                .drawnOn(found.reading()
                        .map(Diagram::of)
                        .orElse(Diagram.of(found.position().placement())));
    }

    private Overlay overlay(String input, Reading first, List<Answer> answers) {
        List<String> caption = new ArrayList<>(answers.get(0).assessment().caption());
        BoardRemarks.doubt(first).ifPresent(words -> caption.add("Reading: " + words));
        Overlay drawing = Overlay.on(
                        session.vision().decoder().decode(ImageFiles.read(Path.of(input)), BoardReader.COARSE_SIDE))
                .withCaption(caption);
        for (Answer answer : answers) {
            drawing = drawing.withBoard(answer.found().reading().orElseThrow().corners(), diagram(answer));
        }
        return drawing;
    }

    @SuppressWarnings("try")
    private void follow(String name, @Nullable Path file, EngineSeat engine) throws IOException {
        GameFollower follower = session.vision().follower(footage.options(flags.options()));
        engine.start();
        BiFunction<Position, Duration, Assessment> analyst = (position, time) -> {
            Assessment assessment = Assessment.on(position, engine);
            JsonObject fields = JsonTrees.about(name, assessment.json());
            fields.addProperty("time", time.toMillis() / 1000.0);
            print(name, Pgn.clock(time) + "\t" + position.fen(), fields, assessment);
            return assessment;
        };
        try (GracefulStop stop = new GracefulStop();
                FrameSource source = footage.open(file, session);
                FootageAnalysis analysis = new FootageAnalysis(
                        session,
                        follower,
                        analyst,
                        overlay == null ? null : new DrawingFile(overlay, flags.inputs(file), force.given))) {
            if (!analysis.follow(source)) {
                session.noBoard(name);
            }
        } catch (CancellationException e) {
            session.note("stopped");
        } catch (UnreadableInputException e) {
            session.fail(name + ": " + e.reason());
        }
    }
}
