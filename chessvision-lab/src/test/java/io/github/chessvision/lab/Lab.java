package io.github.chessvision.lab;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.draw.Diagram;
import io.github.chessvision.synth.Pictures;
import io.github.chessvision.synth.Use;
import io.github.chessvision.synth.scene.RenderedScenes;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;

/** Runs {@code lab} commands in tests, and makes small sets for them. */
public record Lab(int status, String out, String err) {
    public static final int MARGIN = 16;
    public static final int BOARD = 256;

    public static Lab run(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = LabCommand.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Lab(status, out.toString(), err.toString());
    }

    /** Returns the output with single spaces between columns, having checked that the command succeeded. */
    public String words() {
        assertThat(status).as(err).isZero();
        return out.replaceAll(" +", " ");
    }

    /** Returns a position of two kings and about twenty other pieces. */
    public static Placement position(long seed) {
        Random random = new Random(seed);
        String others = "PNBRQpnbrq";
        return Placement.ofLabels(cell -> cell < 8 || cell >= 56 || random.nextInt(5) > 1
                        ? Placement.EMPTY
                        : Piece.ofLetter(others.charAt(random.nextInt(others.length())))
                                .orElseThrow()
                                .label())
                .with(Square.G1, Piece.WHITE_KING)
                .with(Square.G8, Piece.BLACK_KING);
    }

    /** Returns scenes of invented chess sets, having put the little art that they need into a folder. */
    public static RenderedScenes inventedScenes(Path art) throws IOException {
        Files.writeString(Files.createDirectory(art.resolve("art3d")).resolve("INDEX.tsv"), "set\tuse\tnote\n");
        Path textures = Files.createDirectory(art.resolve("textures"));
        Files.writeString(textures.resolve("INDEX.tsv"), "file\tkind\tuse\noak.png\twood\ttrain\n");
        Pictures.save(
                Pixels.ofArgb(
                        256,
                        256,
                        new Random(0).ints(256 * 256, 0xFF806040, 0xFF806060).toArray()),
                textures.resolve("oak.png"));
        return RenderedScenes.load(art, Use.TRAIN, random -> Placement.START);
    }

    /** Draws a diagram, with a margin, into a new file. */
    public static Path draw(Placement placement, Path file) throws IOException {
        BufferedImage image = new BufferedImage(BOARD + 2 * MARGIN, BOARD + 2 * MARGIN, BufferedImage.TYPE_INT_RGB);
        Diagram.of(placement).paint(image.createGraphics(), MARGIN, MARGIN, BOARD);
        Files.createDirectories(file.resolveSibling(""));
        Pictures.save(Pictures.pixels(image), file);
        return file;
    }

    /** Draws so many diagrams into a folder, each named by its FEN. */
    public static Path namedByFen(Path folder, int firstSeed, int count) throws IOException {
        for (int seed = firstSeed; seed < firstSeed + count; seed++) {
            draw(position(seed), folder.resolve(position(seed).toString().replace('/', '-') + ".png"));
        }
        return folder;
    }
}
