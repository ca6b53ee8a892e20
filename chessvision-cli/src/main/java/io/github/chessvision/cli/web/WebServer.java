package io.github.chessvision.cli.web;

import com.google.gson.JsonObject;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.chessvision.analysis.EngineException;
import io.github.chessvision.cli.MemoryBudget;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.read.ModelException;
import io.github.chessvision.internal.draw.PieceArt;
import io.github.chessvision.internal.json.JsonTrees;
import java.io.IOException;
import java.io.InputStream;
import java.net.BindException;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Serves the page and its JSON endpoint, to this page and to programs, but not to other sites' pages. */
public final class WebServer implements AutoCloseable {
    /** How long a client may take over its headers, or over each step of a transfer. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    /** Another site can point a name of its own at this computer, but it cannot own these. */
    private static final Pattern OWN_HOST = Pattern.compile("(?i)(localhost|[0-9.]+|\\[[0-9a-f:]+])(:\\d+)?");

    private static final Pattern LOOPBACK_HOST = Pattern.compile("(?i)(localhost|127\\.[0-9.]+|\\[[0:]+1])(:\\d+)?");
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "css", "text/css", "js", "text/javascript");

    private final HttpServer server;
    private final Watchdog watchdog;
    private final Transfers transfers;
    private final MemoryBudget pictures = MemoryBudget.forPictures();
    private final WebApi api;
    private final Pattern allowedHost;

    private record Response(int status, String type, String body) {
        static Response error(int status, String reason) {
            return new Response(
                    status, "application/json", JsonTrees.error(reason).toString());
        }
    }

    public WebServer(InetSocketAddress address, WebApi api) throws IOException {
        this(address, api, PATIENCE);
    }

    /** Starts serving, and drops a client that makes no progress for so long. */
    public WebServer(InetSocketAddress address, WebApi api, Duration patience) throws IOException {
        // Without it, each answer waits 40 ms for an acknowledgement of its headers.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        this.api = api;
        allowedHost = address.getAddress().isLoopbackAddress() ? LOOPBACK_HOST : OWN_HOST;
        try {
            server = HttpServer.create(address, 0);
        } catch (BindException e) {
            throw new IOException(
                    "cannot listen on port " + address.getPort() + " (" + e.getMessage() + "); try --port", e);
        }
        watchdog = new Watchdog(patience);
        transfers = new Transfers(watchdog);
        server.setExecutor(watchdog);
        server.createContext("/", this::handle);
        server.start();
    }

    public String url() {
        String host = server.getAddress().getAddress().isAnyLocalAddress()
                ? "localhost"
                : server.getAddress().getAddress().getHostAddress();
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":"
                + server.getAddress().getPort() + "/";
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Response response = respond(exchange);
            Headers headers = exchange.getResponseHeaders();
            headers.set("Content-Type", response.type() + "; charset=utf-8");
            headers.set("X-Content-Type-Options", "nosniff");
            headers.set("Cache-Control", response.type().startsWith("image") ? "max-age=3600" : "no-store");
            headers.set(
                    "Content-Security-Policy",
                    "default-src 'self'; img-src 'self' data:; media-src blob:; frame-ancestors 'none'");
            byte[] body = response.body().getBytes(StandardCharsets.UTF_8);
            watchdog.awaitClient();
            exchange.sendResponseHeaders(response.status(), body.length);
            transfers.send(body, exchange.getResponseBody());
        }
    }

    private Response respond(HttpExchange exchange) throws IOException {
        String host = exchange.getRequestHeaders().getFirst("Host");
        String origin = exchange.getRequestHeaders().getFirst("Origin");
        if (host == null || !allowedHost.matcher(host).matches()) {
            return Response.error(403, "open this page as localhost or by its IP address");
        } else if (origin != null && !origin.equalsIgnoreCase("http://" + host)) {
            return Response.error(403, "requests from other sites are refused");
        }
        String path = exchange.getRequestURI().getPath();
        String method = path.startsWith("/api/") ? "POST" : "GET";
        if (!exchange.getRequestMethod().equals(method)) {
            exchange.getResponseHeaders().set("Allow", method);
            return Response.error(405, "use " + method);
        }
        return path.startsWith("/api/") ? call(path.substring("/api/".length()), exchange) : asset(path);
    }

    private Response call(String name, HttpExchange exchange) throws IOException {
        // The JDK has already refused a length that is not a number.
        String length = exchange.getRequestHeaders().getFirst("Content-Length");
        try {
            return transfers.receive(
                    exchange.getRequestBody(),
                    length == null ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(length)),
                    body -> answer(name, exchange, body));
        } catch (UnreadableInputException e) {
            return Response.error(413, e.reason());
        }
    }

    private Response answer(String name, HttpExchange exchange, byte[] body) {
        try {
            Supplier<Optional<JsonObject>> work = () -> api.call(name, parameters(exchange), body);
            return (body.length == 0 ? work.get() : pictures.reading(body, work))
                    .map(json -> new Response(200, "application/json", json.toString()))
                    .orElse(Response.error(404, "no such endpoint"));
        } catch (UnreadableInputException e) {
            return Response.error(422, e.reason());
        } catch (IllegalArgumentException e) {
            return Response.error(400, String.valueOf(e.getMessage()));
        } catch (EngineException e) {
            return Response.error(503, String.valueOf(e.getMessage()));
        } catch (ModelException e) {
            return Response.error(500, String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            return Response.error(500, e.toString());
        }
    }

    private static Map<String, String> parameters(HttpExchange exchange) {
        Map<String, String> parameters = new HashMap<>();
        for (String pair : Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), "")
                .split("&", -1)) {
            String[] parts = pair.split("=", 2);
            parameters.put(parts[0], URLDecoder.decode(parts[parts.length - 1], StandardCharsets.UTF_8));
        }
        return parameters;
    }

    private static Response asset(String path) throws IOException {
        for (Piece piece : Piece.ALL) {
            char side = piece.side() == Side.WHITE ? 'w' : 'b';
            if (path.equals("/pieces/" + side + Character.toUpperCase(piece.letter()) + ".svg")) {
                return new Response(200, "image/svg+xml", PieceArt.svg(piece));
            }
        }
        String file = path.equals("/") ? "/index.html" : path;
        String type = TYPES.get(file.substring(file.lastIndexOf('.') + 1));
        try (InputStream content =
                file.matches("/\\w+\\.\\w+") ? WebServer.class.getResourceAsStream(file.substring(1)) : null) {
            return content == null || type == null
                    ? Response.error(404, "no such page")
                    : new Response(200, type, new String(content.readAllBytes(), StandardCharsets.UTF_8));
        }
    }

    @Override
    public void close() {
        server.stop(0);
        watchdog.close();
    }
}
