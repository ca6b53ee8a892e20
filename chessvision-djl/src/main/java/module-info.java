/** Runs nets on any engine of the Deep Java Library. */
module io.github.chessvision.djl {
    requires transitive io.github.chessvision.nets;
    requires io.github.chessvision.desktop;
    requires ai.djl.api;
    requires org.slf4j;

    exports io.github.chessvision.djl;

    provides io.github.chessvision.nets.bundle.NamedEngines with
            io.github.chessvision.djl.internal.DjlEngines;
}
