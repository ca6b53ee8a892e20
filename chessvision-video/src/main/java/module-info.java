/** Frames from video files and cameras; HEIC and AVIF. */
module io.github.chessvision.video {
    requires transitive io.github.chessvision.core;
    requires org.bytedeco.ffmpeg;
    requires org.bytedeco.javacpp;

    exports io.github.chessvision.video;
    exports io.github.chessvision.video.heif;
}
