/** The recognisers, over an interface that runs tensors. */
@SuppressWarnings("module") // The modules that it exports to are built after it.
module io.github.chessvision.nets {
    requires transitive io.github.chessvision.core;
    requires java.logging;
    requires static com.microsoft.onnxruntime;

    exports io.github.chessvision.nets;
    exports io.github.chessvision.nets.bundle to
            io.github.chessvision.djl,
            io.github.chessvision.sdk;
    exports io.github.chessvision.nets.compose to
            io.github.chessvision.sdk;
    exports io.github.chessvision.nets.internal to
            io.github.chessvision.djl;
    exports io.github.chessvision.nets.onnx to
            io.github.chessvision.sdk;

    uses io.github.chessvision.core.classify.SquareClassifier;
    uses io.github.chessvision.nets.bundle.NamedEngines;
}
