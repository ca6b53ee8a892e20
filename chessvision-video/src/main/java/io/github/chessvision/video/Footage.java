package io.github.chessvision.video;

import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.track.FrameSource;
import java.nio.file.Files;
import java.nio.file.Path;

/** Opens recorded footage. Sources stream, so memory does not grow with their length. */
public final class Footage {
    private Footage() {}

    /**
     * Opens an MP4, MOV, MKV, WebM, AVI or MPEG-TS video, or an animated GIF, whatever its extension.
     *
     * @throws UnreadableInputException if the file is missing, damaged or not a video
     */
    public static FrameSource video(Path file) {
        return video(file, Clip.WHOLE);
    }

    /**
     * Opens part of a video or an animated GIF. Times count from the file's beginning.
     *
     * @throws UnreadableInputException if the file is missing, damaged or not a video
     */
    public static FrameSource video(Path file, Clip clip) {
        return VideoFrames.open(file, clip);
    }

    /**
     * Opens a folder's photos in natural order, {@code 2.jpg} before {@code 10.jpg}. A photo that cannot be read is
     * passed over, and the source reports it by throwing at its end.
     *
     * @throws UnreadableInputException if the folder cannot be listed or holds no photo
     */
    public static FrameSource folder(Path folder, ImageDecoder images, Clip clip) {
        return new PhotoFolder(folder, images, clip);
    }

    /** Opens a folder or a video, whichever the path names. */
    public static FrameSource open(Path path, ImageDecoder images, Clip clip) {
        return Files.isDirectory(path) ? folder(path, images, clip) : video(path, clip);
    }
}
