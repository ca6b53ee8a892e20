package io.github.chessvision.android;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import android.graphics.Bitmap;
import android.graphics.BitmapFactory;
import android.graphics.Matrix;
import android.graphics.Rect;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.GameFollower;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.draw.Diagram;
import io.github.chessvision.rules.Pgn;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.After;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.annotation.Config;
import org.robolectric.annotation.GraphicsMode;

/** Runs the shipped nets on Android 8's framework, with its own bitmaps and codecs. */
@RunWith(RobolectricTestRunner.class)
@Config(sdk = 26, manifest = Config.NONE)
@GraphicsMode(GraphicsMode.Mode.NATIVE)
public class AndroidVisionTest {
    private static final Placement OPERA = Placement.parse("4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4");

    private final AndroidVision vision = AndroidVision.create();

    @After
    public void close() {
        vision.close();
    }

    /** A picture of 640 x 480 pixels with a diagram of 400 at (120, 40), on a transparent ground. */
    private static Bitmap screen(Placement placement) {
        BufferedImage screen = new BufferedImage(640, 480, BufferedImage.TYPE_INT_ARGB);
        Diagram.of(placement).paint(screen.createGraphics(), 120, 40, 400);
        return Bitmap.createBitmap(screen.getRGB(0, 0, 640, 480, null, 0, 640), 640, 480, Bitmap.Config.ARGB_8888);
    }

    /** Returns a picture as a sensor sees it that must be turned clockwise by so much. */
    private static Bitmap sensed(Bitmap upright, int degrees) {
        Matrix turn = new Matrix();
        turn.setRotate((float) -degrees);
        return Bitmap.createBitmap(upright, 0, 0, upright.getWidth(), upright.getHeight(), turn, false);
    }

    private static byte[] file(Bitmap picture, Bitmap.CompressFormat format) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        picture.compress(format, 92, file);
        return file.toByteArray();
    }

    private static void assertOpera(List<Reading> boards) {
        assertThat(boards).singleElement().satisfies(board -> {
            assertThat(board.placement()).isEqualTo(OPERA);
            assertThat(board.confident()).isTrue();
            assertThat(board.corners().points().get(0).x()).isCloseTo(120, within(4.0));
            assertThat(board.corners().points().get(0).y()).isCloseTo(40, within(4.0));
        });
    }

    @Test
    public void aBitmapIsRead() {
        assertOpera(vision.read(screen(OPERA)));
        assertOpera(vision.read(screen(OPERA).copy(Bitmap.Config.RGB_565, false)));
        assertThat(AndroidPixels.of(screen(OPERA)).rgbAt(5, 5)).isEqualTo(0xFFFFFF);
        assertThat(vision.read(Bitmap.createBitmap(90, 70, Bitmap.Config.ARGB_8888)))
                .isEmpty();
    }

    @Test
    public void aPhotoIsReadByThePhotoNet() throws IOException {
        byte[] photo = Files.readAllBytes(Path.of(System.getProperty("chessvision.root"), "docs/images/photo.jpg"));

        assertThat(vision.read(photo)).singleElement().satisfies(board -> {
            assertThat(board.corners().kind()).isEqualTo(BoardKind.PHOTO);
            assertThat(board.placement()).isEqualTo(OPERA);
        });
        assertThat(vision.read(BitmapFactory.decodeByteArray(photo, 0, photo.length)))
                .extracting(Reading::placement)
                .containsExactly(OPERA);
    }

    @Test
    public void aFileIsReadUprightAsItsExifSays() {
        byte[] jpeg = file(sensed(screen(OPERA), 90), Bitmap.CompressFormat.JPEG);
        byte[] exif = "\377\341\0\42Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0\6\0\0\0\0\0\0"
                .getBytes(StandardCharsets.ISO_8859_1);
        ByteBuffer turned = ByteBuffer.allocate(jpeg.length + exif.length)
                .put(jpeg, 0, 2)
                .put(exif)
                .put(jpeg, 2, jpeg.length - 2);

        assertOpera(vision.read(turned.array()));
        assertOpera(vision.read(new ByteArrayInputStream(file(screen(OPERA), Bitmap.CompressFormat.PNG))));
        assertOpera(vision.read(file(screen(OPERA), Bitmap.CompressFormat.WEBP)));
    }

    @Test
    public void aLargePhotoIsReducedAsItIsDecoded() {
        byte[] large = file(Bitmap.createScaledBitmap(screen(OPERA), 4000, 3000, true), Bitmap.CompressFormat.JPEG);

        DecodedImage image = new BitmapDecoder().decode(large, 1000);

        assertThat(List.of(image.width(), image.height(), image.pixels().width()))
                .containsExactly(4000, 3000, 1000);
    }

    @Test
    public void aBadFileIsRefusedWithItsCause() {
        byte[] jpeg = file(screen(OPERA), Bitmap.CompressFormat.JPEG);

        assertThatThrownBy(() -> vision.read(Arrays.copyOf(jpeg, jpeg.length / 2)))
                .isInstanceOf(UnreadableInputException.class)
                .hasMessageContaining("truncated");
        assertThatThrownBy(() -> vision.read("1. e4 e5".getBytes(StandardCharsets.UTF_8)))
                .isInstanceOf(UnreadableInputException.class)
                .hasMessageContaining("not an image");
    }

    @Test
    public void aCamerasFrameIsReadInEveryRotationAndLayout() {
        Pixels upright = AndroidPixels.of(screen(OPERA));
        for (int degrees = 0; degrees < 360; degrees += 90) {
            Pixels sensed = AndroidPixels.of(sensed(screen(OPERA), degrees));
            Pixels padded = AndroidPixels.of(new YuvFrame(sensed, 24, 2), degrees);

            assertOpera(vision.read(padded));
            for (int shift = 0; shift < 24; shift += 8) {
                assertThat(padded.rgbAt(195, 65) >> shift & 255)
                        .isCloseTo(upright.rgbAt(195, 65) >> shift & 255, within(2));
            }
            assertThat(AndroidPixels.of(new YuvFrame(sensed, 0, 1), degrees).rgb())
                    .isEqualTo(padded.rgb());
            assertThat(AndroidPixels.ofNv21(YuvFrame.nv21(sensed), sensed.width(), sensed.height(), degrees)
                            .rgb())
                    .isEqualTo(padded.rgb());
        }
    }

    @Test
    public void aFrameIsCutToItsCropRectangle() {
        YuvFrame frame = new YuvFrame(AndroidPixels.of(screen(OPERA)), 0, 2);
        frame.setCropRect(new Rect(120, 40, 520, 440));

        assertThat(AndroidPixels.of(frame, 0).width()).isEqualTo(400);
        assertThat(vision.read(AndroidPixels.of(frame, 0)))
                .extracting(Reading::placement)
                .containsExactly(OPERA);
        assertThatThrownBy(() -> AndroidPixels.of(frame, 45)).hasMessageContaining("rotation");
        assertThatThrownBy(() -> AndroidPixels.ofNv21(new byte[16], 4, 4, 0)).hasMessageContaining("NV21");
    }

    @Test
    public void aGameIsFollowedThroughACamerasFrames() {
        Game played = Pgn.read("1. f3 e5 2. g4 Qh4#").get(0);
        GameFollower follower = vision.follower(TrackOptions.DEFAULT);
        List<GameEvent> events = new ArrayList<>();
        int tick = 0;
        for (Position position : played.positions()) {
            YuvFrame frame = new YuvFrame(AndroidPixels.of(sensed(screen(position.placement()), 90)), 0, 2);
            for (int repeat = 0; repeat < 6; repeat++) {
                events.addAll(follower.accept(Frame.of(AndroidPixels.of(frame, 90), Duration.ofMillis(150L * tick++))));
            }
        }
        events.addAll(follower.finish());

        assertThat(events).filteredOn(GameEvent.Moved.class::isInstance).hasSize(4);
        assertThat(follower.games()).extracting(Game::moves).containsExactly(played.moves());
    }
}
