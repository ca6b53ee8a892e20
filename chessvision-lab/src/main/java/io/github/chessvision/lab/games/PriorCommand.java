package io.github.chessvision.lab.games;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.decode.DecodingHints;
import io.github.chessvision.core.internal.files.Heading;
import io.github.chessvision.core.internal.files.OutputFile;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.rules.decode.PriorDecoder;
import io.github.chessvision.rules.internal.prior.FamilyFile;
import io.github.chessvision.synth.MasterGames;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Fits the decoder's prior to master games, or measures the orientation that the shipped one gives. */
@Command(
        name = "prior",
        mixinStandardHelpOptions = true,
        description = "Fits the prior over positions to games; without -o, measures the shipped prior's orientation.")
public final class PriorCommand implements Callable<Integer> {
    private static final int FAMILIES = 60;
    private static final int BOARDS = 2000;

    /** The file begins with its version and the number of families. */
    private static final Heading FAMILY_FILE = new Heading("\0\0\0\1\0\0\0" + (char) FAMILIES, "a fitted prior");

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "PGN", description = "Master games; every tenth is held back from the fit.")
    private Path pgn;

    @Option(names = "-o", paramLabel = "FILE", description = "Where to write game-families.bin.")
    private @Nullable Path output;

    @Option(names = "--force", description = "Lets an output replace any file but an input.")
    private boolean force;

    private final RandomGenerator random = new SplittableRandom(1);

    @Override
    public Integer call() throws IOException {
        MasterGames games = MasterGames.load(pgn);
        if (output != null) {
            OutputFile.at(output, FAMILY_FILE, List.of(pgn), force).write(draft -> {
                try (OutputStream out = Files.newOutputStream(draft)) {
                    FamilyFile.write(new FamilyFitter(games).fit(FAMILIES), out);
                }
            });
            return 0;
        }
        Supplier<Placement> played = () -> games.randomHeldBackPlacement(random);
        measure("diagrams, game positions, White's view", BoardKind.DIAGRAM, played, () -> 0);
        measure("diagrams, game positions, Black's view", BoardKind.DIAGRAM, played, () -> 2);
        measure("diagrams, random placements, not turned", BoardKind.DIAGRAM, this::scattered, () -> 0);
        measure("photos, game positions, any side", BoardKind.PHOTO, played, () -> random.nextInt(4));
        return 0;
    }

    private void measure(String name, BoardKind kind, Supplier<Placement> placements, IntSupplier view) {
        PriorDecoder decoder = new PriorDecoder();
        int right = 0;
        for (int board = 0; board < BOARDS; board++) {
            int turns = view.getAsInt();
            boolean sideways = random.nextInt(20) == 0;
            DecodingHints hints = new DecodingHints(kind, (turns % 2 == 1) == sideways ? 1 : -1, OptionalInt.empty());
            BoardEvidence evidence = BoardEvidence.of(placements.get().turned(-turns), 0.9999);
            right += decoder.decode(evidence, hints).quarterTurns() == turns ? 1 : 0;
        }
        spec.commandLine().getOut().printf(Locale.ROOT, "%-42s %.2f%% of %d%n", name, 100.0 * right / BOARDS, BOARDS);
    }

    /** Two kings and 3 to 13 other men, anywhere. */
    private Placement scattered() {
        Placement placement = Placement.NONE;
        for (int men = random.nextInt(3, 14); men > 0; ) {
            Piece piece = Piece.ALL.get(random.nextInt(Piece.ALL.size()));
            if (piece.type() != PieceType.KING) {
                placement = placement.with(Square.ofIndex(random.nextInt(64)), piece);
                men--;
            }
        }
        return placement
                .with(Square.ofIndex(random.nextInt(64)), Piece.WHITE_KING)
                .with(Square.ofIndex(random.nextInt(64)), Piece.BLACK_KING);
    }
}
