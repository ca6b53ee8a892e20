package io.github.chessvision.cli;

import io.github.chessvision.ChessVision;
import io.github.chessvision.analysis.EngineException;
import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.read.ModelException;
import io.github.chessvision.opencv.OpenCvDecoder;
import io.github.chessvision.video.heif.HeifDecoder;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The entry point, and what all commands share: the streams, the SDK and the exit status. */
@Command(
        name = "chessvision",
        description = "Turns pictures of chess into FEN and PGN, offline.",
        footer = {
            "%nIn a checkout, 'lab' trains and evaluates models, and 'bench' runs JMH.",
            "Exit status: 0 if every input gave a result, 1 if some input held no board,",
            "2 for unreadable input or wrong usage."
        },
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = ChessVisionCommand.Version.class)
public final class ChessVisionCommand {
    static final int NO_BOARD = 1;
    static final int FAILED = 2;
    static final ImageDecoder DECODER = new HeifDecoder(new OpenCvDecoder());

    private static final List<Class<?>> COMMANDS = List.of(
            ReadCommand.class,
            ExplainCommand.class,
            AnalyseCommand.class,
            CalibrateCommand.class,
            TrackCommand.class,
            ServeCommand.class);

    final InputStream in;
    final PrintWriter out;
    final PrintWriter err;
    private final PrintWriter rawOut;

    @Option(
            names = "--model",
            paramLabel = "BUNDLE|CLASS",
            scope = ScopeType.INHERIT,
            description = "A model bundle's folder, or a classifier on the class path, in place of a shipped net.")
    private List<String> models = new ArrayList<>();

    private final Supplier<ChessVision.Builder> parts;
    private @Nullable ChessVision vision;
    private int status;

    ChessVisionCommand(InputStream in, PrintWriter out, PrintWriter err, Supplier<ChessVision.Builder> parts) {
        this.in = in;
        this.out = new Results(out);
        this.rawOut = out;
        this.err = err;
        this.parts = parts;
    }

    /** Runs a command and exits with its status. */
    public static void main(String[] args) throws InterruptedException {
        Thread loading = new Thread(ChessVision::preload);
        // Whatever fails there fails again, and is reported, when the command needs it.
        loading.setUncaughtExceptionHandler((thread, failure) -> {});
        if (args.length > 1 && !args[0].equals("explain")) {
            loading.start();
        }
        int status = new ChessVisionCommand(
                        System.in, writer(FileDescriptor.out), writer(FileDescriptor.err), ChessVisionCommand::parts)
                .run(args);
        loading.join();
        System.exit(status);
    }

    static ChessVision.Builder parts() {
        return ChessVision.builder().decoder(DECODER);
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), true, StandardCharsets.UTF_8);
    }

    int run(String... args) {
        try {
            CommandLine commands = withCommands(args);
            IParameterExceptionHandler usage = commands.getParameterExceptionHandler();
            int code = commands.setParameterExceptionHandler(
                            (slip, typed) -> usage.handleParseException(withoutAddresses(slip, typed), typed))
                    .setOut(rawOut)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setExecutionExceptionHandler((failure, command, parsed) -> {
                        fail(failure);
                        return FAILED;
                    })
                    .execute(args);
            if (out.checkError()) {
                fail("standard output cannot be written");
            }
            return Math.max(code, status);
        } finally {
            err.flush();
            if (vision != null) {
                vision.close();
            }
        }
    }

    /** A usage error quotes its argument, and a camera's address may hold a password. */
    private static ParameterException withoutAddresses(ParameterException slip, String... typed) {
        String message = String.valueOf(slip.getMessage());
        for (String argument : typed) {
            int at = argument.indexOf("://");
            message = at < 0 ? message : message.replace(argument.substring(at), "://...");
        }
        return message.equals(slip.getMessage()) ? slip : new ParameterException(slip.getCommandLine(), message);
    }

    /** Describing a command to picocli takes some 20 ms, so only the one that is asked for is, if any is. */
    private CommandLine withCommands(String... args) {
        List<Class<?>> asked = COMMANDS.stream()
                .filter(command -> args.length > 0 && command.getSimpleName().equalsIgnoreCase(args[0] + "Command"))
                .toList();
        CommandLine commands = new CommandLine(this);
        (asked.isEmpty() ? COMMANDS : asked).forEach(commands::addSubcommand);
        return commands;
    }

    /** Returns the SDK, which is closed when the command ends. */
    synchronized ChessVision vision() {
        if (vision == null) {
            ChessVision.Builder builder = parts.get();
            models.forEach(builder::model);
            vision = builder.build();
        }
        return vision;
    }

    /** Prints a remark on standard error. */
    void note(String message) {
        err.println("chessvision: " + message);
    }

    /** Says that an input held no board, and sets the exit status. */
    void noBoard(String input) {
        note(input + ": no board found");
        status = Math.max(status, NO_BOARD);
    }

    /** Prints an error, and sets the exit status. */
    void fail(String message) {
        note(message);
        status = FAILED;
    }

    private void fail(Exception failure) {
        if (failure instanceof CancellationException && out.checkError()) {
            return;
        }
        if (failure instanceof UnreadableInputException
                || failure instanceof ModelException
                || failure instanceof EngineException
                || failure instanceof IllegalArgumentException
                || failure instanceof IOException) {
            fail(String.valueOf(failure.getMessage()));
        } else {
            failure.printStackTrace(err);
        }
    }

    /** Standard output, which stops the work once nobody reads it, as after {@code | head}. */
    private static final class Results extends PrintWriter {
        Results(PrintWriter out) {
            super(out, true);
        }

        @Override
        public void println() {
            super.println();
            if (checkError()) {
                throw new CancellationException("standard output cannot be written");
            }
        }
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"ChessVision " + ChessVision.class.getPackage().getImplementationVersion()};
        }
    }
}
