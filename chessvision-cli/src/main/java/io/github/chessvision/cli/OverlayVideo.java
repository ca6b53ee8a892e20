package io.github.chessvision.cli;

import io.github.chessvision.core.internal.files.OutputFile;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.video.VideoWriter;
import java.io.Closeable;
import java.io.IOException;

/** An overlay's video, which takes its place once it is complete, and only if it shows a position. */
final class OverlayVideo implements Closeable {
    private final OutputFile.Draft draft;
    private final VideoWriter video;
    private boolean worthKeeping;

    OverlayVideo(OutputFile file) throws IOException {
        draft = file.draft();
        video = new VideoWriter(draft.path());
    }

    void write(Frame frame, boolean positionSeen) throws IOException {
        worthKeeping = false;
        video.write(frame);
        worthKeeping = positionSeen;
    }

    /** Keeps a video whose only position came after its last frame. */
    void keep() {
        worthKeeping = true;
    }

    @Override
    public void close() throws IOException {
        try (draft) {
            video.close();
            if (worthKeeping) {
                draft.commit();
            }
        }
    }
}
