package io.github.chessvision.lab.games;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.core.track.FrameSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Up to four videos of one size and rate as one picture, two by two. A video that has ended shows its last frame. */
final class Mosaic implements FrameSource {
    static final int TILES = 4;

    private final List<FrameSource> videos;
    private final List<Pixels> shown = new ArrayList<>();

    Mosaic(List<FrameSource> videos) {
        this.videos = videos;
    }

    @Override
    public Optional<Frame> next() {
        Optional<Frame> latest = Optional.empty();
        for (int tile = 0; tile < videos.size(); tile++) {
            Optional<Frame> frame = videos.get(tile).next();
            if (tile == shown.size()) {
                shown.add(frame.orElseThrow().image());
            } else if (frame.isPresent()) {
                shown.set(tile, frame.get().image());
            }
            latest = frame.isPresent() ? frame : latest;
        }
        return latest.map(frame -> new Frame(picture(), frame.time(), frame.still()));
    }

    private Pixels picture() {
        int row = 3 * shown.get(0).width();
        int height = shown.get(0).height();
        byte[] rgb = new byte[TILES * row * height];
        for (int tile = 0; tile < shown.size(); tile++) {
            if (3 * shown.get(tile).width() != row || shown.get(tile).height() != height) {
                throw new IllegalArgumentException("the videos of a round must be of one size");
            }
            for (int y = 0; y < height; y++) {
                shown.get(tile).rgb().get(y * row, rgb, (2 * (tile / 2 * height + y) + tile % 2) * row, row);
            }
        }
        return Pixels.wrapRgb(2 * shown.get(0).width(), 2 * height, rgb);
    }

    /** Returns which video a point of the picture shows. */
    int tileAt(Point point) {
        return (point.y() < shown.get(0).height() ? 0 : 2)
                + (point.x() < shown.get(0).width() ? 0 : 1);
    }

    @Override
    public void close() {
        videos.forEach(FrameSource::close);
    }
}
