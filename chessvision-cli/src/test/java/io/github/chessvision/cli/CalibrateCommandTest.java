package io.github.chessvision.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.chessvision.ChessVision;
import io.github.chessvision.core.calibrate.Profile;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.locate.BoardLocator;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CalibrateCommandTest {
    private static final BoardCorners CORNERS = BoardCorners.of(Homography.scaling(10, 10, 10, 10), BoardKind.PHOTO);
    private static final String START = Placement.START.toString();

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    /** Sees the starting position on any board, but with rooks for knights. */
    private static BoardEvidence classify(Pixels image, BoardCorners corners) {
        float[] features = new float[64 * Placement.LABELS];
        for (int cell = 0; cell < 64; cell++) {
            features[cell * Placement.LABELS + Placement.START.label(cell)] = 1;
        }
        Placement misread = Placement.parse(START.replace('n', 'r').replace('N', 'R'));
        return BoardEvidence.of(misread, 0.7).withFeatures(features);
    }

    private int run(String... arguments) {
        BoardLocator onWideOnes = image -> image.width() == 100 ? List.of(CORNERS) : List.of();
        return new ChessVisionCommand(
                        InputStream.nullInputStream(),
                        new PrintWriter(out, true),
                        new PrintWriter(err, true),
                        () -> ChessVision.builder().locator(onWideOnes).classifier(CalibrateCommandTest::classify))
                .run(arguments);
    }

    private String picture(String name, int width) throws IOException {
        File file = folder.resolve(name).toFile();
        ImageIO.write(new BufferedImage(width, 100, BufferedImage.TYPE_INT_RGB), "png", file);
        return file.toString();
    }

    @Test
    void readUsesTheProfileThatCalibrateWrote() throws IOException {
        String photo = picture("start.png", 100);
        String profile = folder.resolve("my set.profile").toString();

        assertThat(run("calibrate", photo, "-o", profile)).isZero();
        assertThat(out.toString()).isEmpty();
        assertThat(confidence("read", photo, "--json", "--profile", profile))
                .isGreaterThan(confidence("read", photo, "--json") + 0.02);
    }

    private double confidence(String... arguments) {
        out.getBuffer().setLength(0);
        assertThat(run(arguments)).isZero();
        JsonObject board = JsonParser.parseString(out.toString())
                .getAsJsonObject()
                .getAsJsonArray("boards")
                .get(0)
                .getAsJsonObject();
        assertThat(board.get("placement").getAsString()).isEqualTo(START);
        return board.get("confidence").getAsDouble();
    }

    @Test
    void aPhotoWithNoBoardIsNamedAndTheOthersAreLearnt() throws IOException {
        Path profile = folder.resolve("set");
        assertThat(run("calibrate", picture("cat.png", 90), picture("start.png", 100), "-o", profile.toString()))
                .isEqualTo(1);
        assertThat(err.toString()).contains("cat.png: no board found", "from 1 of 2 photos");
        assertThat(Profile.load(profile).photos()).isEqualTo(1);
    }

    @Test
    void cornersStandInForTheLocator() throws IOException {
        Path profile = folder.resolve("set");
        assertThat(run(
                        "calibrate",
                        picture("a.png", 95),
                        "--corners",
                        "90,90 10,10 90,10 10,90",
                        "-o",
                        profile.toString()))
                .isZero();
        assertThat(profile).exists();
    }

    @Test
    void aPhotoNamedAsTheOutputIsKept() throws IOException {
        String photo = picture("start.png", 100);
        byte[] before = Files.readAllBytes(Path.of(photo));
        assertThat(run("calibrate", "-o", photo, picture("other.png", 100))).isEqualTo(2);
        assertThat(err.toString()).contains("start.png: it exists and is not a profile");
        assertThat(Path.of(photo)).hasBinaryContent(before);
    }

    @Test
    void fensMustMatchThePhotosInNumber() throws IOException {
        Path profile = folder.resolve("set");
        assertThat(run("calibrate", picture("a.png", 100), "--fen", START, "--fen", START, "-o", profile.toString()))
                .isEqualTo(2);
        assertThat(err.toString()).contains("2 FENs for 1 photos");
        assertThat(profile).doesNotExist();
    }

    @Test
    void aFileThatIsNoProfileStopsReading() throws IOException {
        String photo = picture("a.png", 100);
        assertThat(run("read", photo, "--profile", photo)).isEqualTo(2);
        assertThat(err.toString()).contains("a.png: not a ChessVision profile");
    }
}
