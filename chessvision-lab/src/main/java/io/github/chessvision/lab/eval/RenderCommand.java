package io.github.chessvision.lab.eval;

import io.github.chessvision.lab.data.DataSet;
import io.github.chessvision.lab.data.Sample;
import io.github.chessvision.synth.Pictures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Writes synthetic pictures as a data set. */
@Command(name = "render", description = "Draws labelled pictures into a new folder.", mixinStandardHelpOptions = true)
public final class RenderCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "WHAT",
            arity = "0..1",
            description = "One of: ${COMPLETION-CANDIDATES} (default: photos).")
    private Synthetic what = Synthetic.PHOTOS;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            required = true,
            description = "An empty or new folder.")
    private Path output;

    @Mixin
    private SyntheticOptions synthetic;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        TestSet set = synthetic.draw(what);
        DataSet.requireEmpty(output);
        List<Sample> written = new ArrayList<>();
        for (Sample sample : set.samples()) {
            Path file = output.resolve(sample.name() + ".png");
            Pictures.save(sample.image(), file);
            written.add(new Sample(
                    sample.name() + ".png",
                    () -> Pictures.pixels(Pictures.load(file)),
                    sample.labels(),
                    List.of(),
                    sample.note()));
        }
        DataSet.write(output, written, "Drawn by `lab render " + what + "`.", synthetic.use(), set.kind());
        spec.commandLine().getOut().println(written.size() + " pictures in " + output);
        return 0;
    }
}
