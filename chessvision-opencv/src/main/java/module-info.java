/** Fast decoding and warping. */
module io.github.chessvision.opencv {
    requires transitive io.github.chessvision.core;
    requires transitive java.desktop;
    requires io.github.chessvision.desktop;
    requires opencv;

    exports io.github.chessvision.opencv;

    provides io.github.chessvision.desktop.internal.Imaging with
            io.github.chessvision.opencv.internal.OpenCvImaging;
}
