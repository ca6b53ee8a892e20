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

/** The web server on a free port of the loopback address, with Stockfish if there is one. */
final class Served implements AutoCloseable {
    private final ChessVision vision;
    private final EngineSeat engine = new EngineSeat(UciEngine::start, Search.toDepth(10));
    private final WebServer server;

    Served(ChessVision.Builder parts) throws IOException {
        this(parts, Duration.ofMinutes(2));
    }

    Served(ChessVision.Builder parts, Duration patience) throws IOException {
        vision = parts.build();
        server = new WebServer(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                new WebApi(vision, engine, Optional.empty()),
                patience);
    }

    URI url() {
        return URI.create(server.url());
    }

    @Override
    public void close() {
        server.close();
        engine.close();
        vision.close();
    }
}
