package io.github.chessvision.core.calibrate;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.files.Heading;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * A profile's file: the line {@code chessvision-profile 1}, then in gzip a count and, for each photo, its placement, its
 * corners, its size, and each RGB byte less the one of the pixel before.
 */
final class ProfileFormat {
    private static final String MAGIC = Heading.PROFILE.magic();
    private static final String HEADER = MAGIC + "1\n";
    private static final long MOST_PIXELS = 64 << 20;

    private ProfileFormat() {}

    static byte[] encode(List<CalibrationSample> samples) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(HEADER.getBytes(StandardCharsets.US_ASCII));
        try (DataOutputStream out = new DataOutputStream(new GZIPOutputStream(file))) {
            out.writeInt(samples.size());
            for (CalibrationSample sample : samples) {
                out.writeUTF(sample.placement().toString());
                for (Point corner : sample.corners().points()) {
                    out.writeDouble(corner.x());
                    out.writeDouble(corner.y());
                }
                out.writeInt(sample.image().width());
                out.writeInt(sample.image().height());
                ByteBuffer rgb = sample.image().rgb();
                byte[] steps = new byte[rgb.remaining()];
                for (int i = 0; i < steps.length; i++) {
                    steps[i] = (byte) (rgb.get(i) - (i < 3 ? 0 : rgb.get(i - 3)));
                }
                out.write(steps);
            }
        }
        return file.toByteArray();
    }

    static List<CalibrationSample> decode(byte[] file) {
        String header = new String(file, 0, Math.min(file.length, HEADER.length()), StandardCharsets.US_ASCII);
        if (!header.equals(HEADER)) {
            throw new UnreadableInputException(
                    header.startsWith(MAGIC)
                            ? "the profile is of a format that this version cannot read"
                            : "not a ChessVision profile");
        }
        try (DataInputStream in = new DataInputStream(
                new GZIPInputStream(new ByteArrayInputStream(file, HEADER.length(), file.length)))) {
            int count = in.readInt();
            require(count >= 1 && count <= Profile.MOST_PHOTOS);
            List<CalibrationSample> samples = new ArrayList<>();
            long room = MOST_PIXELS;
            for (int i = 0; i < count; i++) {
                CalibrationSample sample = sample(in, room);
                room -= (long) sample.image().width() * sample.image().height();
                samples.add(sample);
            }
            // Reading to the end makes gzip check its sum.
            require(in.read() < 0);
            return samples;
        } catch (IOException | IllegalArgumentException e) {
            throw new UnreadableInputException("the profile is damaged or cut short", e);
        }
    }

    private static CalibrationSample sample(DataInputStream in, long room) throws IOException {
        Placement placement = Placement.parse(in.readUTF());
        List<Point> points = new ArrayList<>();
        for (int corner = 0; corner < 4; corner++) {
            points.add(new Point(in.readDouble(), in.readDouble()));
        }
        BoardCorners corners = new BoardCorners(points, BoardKind.PHOTO);
        int width = in.readInt();
        int height = in.readInt();
        require(corners.isConvex() && width > 0 && height > 0 && (long) width * height <= room);
        byte[] rgb = new byte[3 * width * height];
        in.readFully(rgb);
        for (int i = 3; i < rgb.length; i++) {
            rgb[i] = (byte) (rgb[i] + rgb[i - 3]);
        }
        return new CalibrationSample(Pixels.wrapRgb(width, height, rgb), corners, placement);
    }

    private static void require(boolean holds) throws IOException {
        if (!holds) {
            throw new IOException("a field is out of range");
        }
    }
}
