package io.github.chessvision.cli.web;

import com.google.gson.JsonObject;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.chessvision.analysis.EngineException;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.internal.draw.PieceArt;
import io.github.chessvision.internal.json.JsonTrees;
import java.io.IOException;
import java.io.InputStream;
import java.net.BindException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/** Serves the page and its JSON endpoint, to this page and to programs, but not to other sites' pages. */
public final class WebServer implements AutoCloseable {
    /** How long a client may take over its headers, or over each step of a transfer. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    /** 96 bits cannot be guessed, and can still be typed on a phone. */
    private static final int TOKEN_BYTES = 12;

    /** Another site can point a name of its own at this computer, but it cannot own these. */
    private static final Pattern OWN_HOST = Pattern.compile("(?i)(localhost|[0-9.]+|\\[[0-9a-f:]+])(:\\d+)?");

    private static final Pattern LOOPBACK_HOST = Pattern.compile("(?i)(localhost|127\\.[0-9.]+|\\[[0:]+1])(:\\d+)?");
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "css", "text/css", "js", "text/javascript");

    private final HttpServer server;
    private final Watchdog watchdog;
    private final Transfers transfers;
    private final WebApi api;
    private final Pattern allowedHost;

    /** The path of the page. Beyond loopback it is a secret, so that an address with a call added to it still works. */
    private final String root;

    private record Response(int status, String type, String body) {
        static Response of(int status, JsonObject json) {
            return new Response(status, "application/json", json.toString());
        }

        static Response error(int status, String reason) {
            return of(status, JsonTrees.error(reason));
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
        root = address.getAddress().isLoopbackAddress() ? "/" : "/" + token() + "/";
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

    private static String token() {
        byte[] random = new byte[TOKEN_BYTES];
        new SecureRandom().nextBytes(random);
        return HexFormat.of().formatHex(random);
    }

    /** Returns the page's address, with its token if it has one. */
    public String url() {
        InetAddress address = server.getAddress().getAddress();
        return url(address.isAnyLocalAddress() ? "localhost" : address.getHostAddress());
    }

    /** Returns the addresses for other devices, if the server listens on every interface. */
    public List<String> otherUrls() throws SocketException {
        return !server.getAddress().getAddress().isAnyLocalAddress()
                ? List.of()
                : NetworkInterface.networkInterfaces()
                        .flatMap(NetworkInterface::inetAddresses)
                        .filter(address -> address instanceof Inet4Address && !address.isLoopbackAddress())
                        .map(address -> url(address.getHostAddress()))
                        .toList();
    }

    private String url(String host) {
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":"
                + server.getAddress().getPort() + root;
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Response response = respond(exchange);
            Headers headers = exchange.getResponseHeaders();
            headers.set("Content-Type", response.type() + "; charset=utf-8");
            headers.set("X-Content-Type-Options", "nosniff");
            headers.set("Referrer-Policy", "same-origin");
            headers.set("Cache-Control", response.type().startsWith("image") ? "max-age=3600" : "no-store");
            headers.set("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'");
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
        String whole = exchange.getRequestURI().getPath();
        String begins = (whole + "/").substring(0, Math.min(root.length(), whole.length() + 1));
        if (!MessageDigest.isEqual(begins.getBytes(StandardCharsets.UTF_8), root.getBytes(StandardCharsets.UTF_8))) {
            return Response.error(
                    403, "open the whole address that 'chessvision serve' printed; its token changes at every start");
        } else if (whole.length() < root.length()) {
            exchange.getResponseHeaders().set("Location", root);
            return Response.error(307, "the address ends in a slash");
        }
        String path = whole.substring(root.length() - 1);
        String method = path.startsWith("/api/") ? "POST" : "GET";
        if (!exchange.getRequestMethod().equals(method)) {
            exchange.getResponseHeaders().set("Allow", method);
            return Response.error(405, "use " + method);
        }
        if (!path.startsWith("/api/")) {
            return asset(path);
        }
        Optional<WebApi.Call> call = api.call(path.substring("/api/".length()));
        return call.isPresent() ? call(call.get(), exchange) : Response.error(404, "no such endpoint");
    }

    private Response call(WebApi.Call call, HttpExchange exchange) throws IOException {
        // The JDK has already refused a length that is not a number.
        String declared = exchange.getRequestHeaders().getFirst("Content-Length");
        OptionalLong length = declared == null ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(declared));
        try {
            return call instanceof WebApi.OnDisk onDisk
                    ? store(onDisk, exchange, length)
                    : transfers.receive(
                            exchange.getRequestBody(),
                            length,
                            body -> answer(call, ((WebApi.InMemory) call).work(), exchange, body));
        } catch (UnreadableInputException e) {
            return Response.error(413, e.reason());
        }
    }

    private Response store(WebApi.OnDisk call, HttpExchange exchange, OptionalLong length) throws IOException {
        Upload upload = Upload.create();
        boolean taken = false;
        try {
            transfers.store(exchange.getRequestBody(), length, upload.file());
            Response response = answer(call, call.work(), exchange, upload);
            taken = response.status() == 200;
            return response;
        } finally {
            if (!taken) {
                upload.close();
            }
        }
    }

    private static <B> Response answer(WebApi.Call call, WebApi.Work<B> work, HttpExchange exchange, B body) {
        try {
            Query query = Query.parse(
                    Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), ""));
            return Response.of(200, work.answer(query.only(call.parameters()), body));
        } catch (Refusal e) {
            JsonObject json = JsonTrees.error(String.valueOf(e.getMessage()));
            json.addProperty("code", e.code);
            return Response.of(e.status, json);
        } catch (UnreadableInputException e) {
            return Response.error(422, e.reason());
        } catch (IllegalArgumentException e) {
            return Response.error(400, String.valueOf(e.getMessage()));
        } catch (EngineException e) {
            return Response.error(503, String.valueOf(e.getMessage()));
        } catch (IOException | RuntimeException e) {
            return Response.error(500, WebApi.reason(e));
        }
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
                file.matches("(/[\\w-]+)+\\.\\w+") ? WebServer.class.getResourceAsStream(file.substring(1)) : null) {
            return content == null || type == null
                    ? Response.error(404, "no such page")
                    : new Response(200, type, new String(content.readAllBytes(), StandardCharsets.UTF_8));
        }
    }

    @Override
    public void close() {
        server.stop(0);
        watchdog.close();
        api.close();
    }
}
