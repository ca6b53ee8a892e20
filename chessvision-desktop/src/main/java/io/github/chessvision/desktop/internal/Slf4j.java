package io.github.chessvision.desktop.internal;

/** DJL and PDFBox log through SLF4J, which prints three lines at its start in a program that has given it no logger. */
public final class Slf4j {
    private static final String VERBOSITY = "slf4j.internal.verbosity";
    private static boolean started;

    private Slf4j() {}

    /**
     * Starts SLF4J in silence if it has no logger. The property is taken back at once, and a program that has a logger,
     * or has set either property, is left alone.
     */
    public static synchronized void startQuietly() {
        ClassLoader loader = Slf4j.class.getClassLoader();
        if (started
                || System.getProperty(VERBOSITY) != null
                || System.getProperty("slf4j.provider") != null
                || loader.getResource("META-INF/services/org.slf4j.spi.SLF4JServiceProvider") != null
                || loader.getResource("org/slf4j/impl/StaticLoggerBinder.class") != null) {
            return;
        }
        started = true;
        System.setProperty(VERBOSITY, "ERROR");
        try {
            Class.forName("org.slf4j.LoggerFactory", true, loader)
                    .getMethod("getILoggerFactory")
                    .invoke(null);
        } catch (ReflectiveOperationException absent) {
            // Without SLF4J there is nothing to silence.
        } finally {
            System.clearProperty(VERBOSITY);
        }
    }
}
