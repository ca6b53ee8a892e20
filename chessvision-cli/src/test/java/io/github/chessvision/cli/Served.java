package io.github.chessvision.cli;

import io.github.chessvision.ChessVision;
import io.github.chessvision.analysis.Search;
import io.github.chessvision.analysis.UciEngine;
import io.github.chessvision.cli.web.WebApi;
import io.github.chessvision.cli.web.WebServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;

/** The web server on a free port, with Stockfish if there is one. A restart loses all that it holds, but not its port. */
final class Served implements AutoCloseable {
    private final ChessVision vision;
    private final Duration patience;
    private final EngineSeat engine;
    private InetSocketAddress address;
    private WebServer server;
    private boolean running;

    Served(ChessVision.Builder parts) throws IOException {
        this(parts, Duration.ofMinutes(2));
    }

    Served(ChessVision.Builder parts, Duration patience) throws IOException {
        this(parts, patience, new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), UciEngine::start);
    }

    Served(ChessVision.Builder parts, Duration patience, InetSocketAddress address, Supplier<UciEngine> starter)
            throws IOException {
        this.vision = parts.build();
        this.patience = patience;
        this.address = address;
        this.engine = new EngineSeat(starter, Search.toDepth(10));
        start();
    }

    /** The page's address, by way of loopback whatever the server listens on. */
    URI url() {
        return URI.create(server.url().replace("localhost", "127.0.0.1"));
    }

    void start() throws IOException {
        if (!running) {
            server = new WebServer(address, new WebApi(vision, engine, Optional.empty()), patience);
            address = new InetSocketAddress(address.getAddress(), url().getPort());
            running = true;
        }
    }

    void stop() {
        if (running) {
            server.close();
            running = false;
        }
    }

    void restart() throws IOException {
        stop();
        start();
    }

    @Override
    public void close() {
        stop();
        engine.close();
        vision.close();
    }
}
