package io.github.chessvision.video;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A network camera on loopback: MJPEG over HTTP and H.264 over RTSP at {@code /video}, behind a digest login. */
final class LoopbackCamera implements AutoCloseable {
    static final String PASSWORD = "s3cr@t:w0rd";

    final List<String> requests = new CopyOnWriteArrayList<>();
    volatile byte[] jpeg = new byte[0];
    volatile List<byte[]> nalUnits = List.of();
    volatile boolean silent;
    volatile boolean rebooting;

    private final ServerSocket server = new ServerSocket(0, 10, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
    private final List<Socket> clients = new CopyOnWriteArrayList<>();

    LoopbackCamera() throws IOException {
        inBackground(() -> {
            while (true) {
                Socket client = server.accept();
                clients.add(client);
                inBackground(() -> serve(client));
            }
        });
    }

    private interface Work {
        void run() throws Exception;
    }

    private static void inBackground(Work work) {
        Thread thread = new Thread(() -> {
            try {
                work.run();
            } catch (Exception e) {
                // The socket was closed, by one side or the other.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    String host() {
        return "127.0.0.1:" + server.getLocalPort();
    }

    private void serve(Socket client) throws Exception {
        try (client) {
            BufferedReader in = new BufferedReader(new InputStreamReader(client.getInputStream(), ISO_8859_1));
            OutputStream out = client.getOutputStream();
            for (String first = in.readLine(); first != null && !rebooting; first = in.readLine()) {
                List<String> lines = new ArrayList<>();
                for (String line = first; !line.isEmpty(); line = in.readLine()) {
                    lines.add(line);
                }
                requests.add(first);
                if (silent) {
                    continue;
                }
                if (!answer(first.split(" ", -1), String.join("\n", lines), out)) {
                    return;
                }
            }
        } finally {
            clients.remove(client);
        }
    }

    /** Returns whether the connection stays open. */
    private boolean answer(String[] request, String headers, OutputStream out) throws Exception {
        boolean rtsp = request[2].startsWith("RTSP");
        String more = "CSeq: " + field(headers, "CSeq: (\\d+)") + "\r\n";
        String status = "200 OK";
        String body = "";
        if (!isLoggedIn(request[0], headers)) {
            status = "401 Unauthorized";
            more += "WWW-Authenticate: Digest realm=\"club\", nonce=\"once\"\r\n";
        } else if (request[1].endsWith("/page")) {
            body = "<html>The stream is at /video</html>";
        } else if (request[1].endsWith("/playlist")) {
            body = "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nhttp://" + host() + "/elsewhere.ts\n";
        } else if (request[1].endsWith("/moved")) {
            status = "302 Found";
            more += "Location: http://" + host() + "/elsewhere\r\n";
        } else if (!request[1].contains("/video")) {
            status = "404 Not Found";
        } else if (!rtsp) {
            sendJpegs(out);
        } else if (request[0].equals("DESCRIBE")) {
            body = "v=0\r\ns=club\r\nm=video 0 RTP/AVP 96\r\na=rtpmap:96 H264/90000\r\na=control:one\r\n";
        } else if (request[0].equals("SETUP")) {
            more += "Session: 1\r\nTransport: RTP/AVP/TCP;unicast;interleaved=0-1\r\n";
        }
        out.write((request[2] + " " + status + "\r\n" + more + "Content-Length: " + body.length() + "\r\n\r\n" + body)
                .getBytes(ISO_8859_1));
        if (request[0].equals("PLAY")) {
            sendRtp(new DataOutputStream(out));
        }
        return rtsp;
    }

    private static boolean isLoggedIn(String method, String headers) throws NoSuchAlgorithmException {
        String expected =
                md5(md5("admin:club:" + PASSWORD) + ":once:" + md5(method + ":" + field(headers, "uri=\"([^\"]*)")));
        return field(headers, "response=\"(\\w+)").equals(expected);
    }

    private static String md5(String text) throws NoSuchAlgorithmException {
        return HexFormat.of().formatHex(MessageDigest.getInstance("MD5").digest(text.getBytes(UTF_8)));
    }

    private static String field(String headers, String pattern) {
        Matcher field = Pattern.compile(pattern).matcher(headers);
        return field.find() ? field.group(1) : "";
    }

    private void sendJpegs(OutputStream out) throws IOException, InterruptedException {
        out.write("HTTP/1.0 200 OK\r\nContent-Type: multipart/x-mixed-replace; boundary=next\r\n\r\n".getBytes(UTF_8));
        for (; ; Thread.sleep(20)) {
            byte[] picture = jpeg;
            if (!silent) {
                out.write(("--next\r\nContent-Type: image/jpeg\r\nContent-Length: " + picture.length + "\r\n\r\n")
                        .getBytes(UTF_8));
                out.write(picture);
                out.write("\r\n".getBytes(UTF_8));
            }
        }
    }

    /** Sends each unit in a packet of its own, over and over, inside the RTSP connection. */
    private void sendRtp(DataOutputStream out) throws IOException, InterruptedException {
        int sequence = 0;
        for (int frame = 0; ; Thread.sleep(10)) {
            if (!silent) {
                byte[] unit = nalUnits.get(sequence % nalUnits.size());
                boolean picture = (unit[0] & 31) <= 5;
                out.writeInt('$' << 24 | (12 + unit.length));
                out.writeInt(0x80600000 | (picture ? 0x800000 : 0) | (sequence++ & 0xFFFF));
                out.writeInt(3000 * (picture ? frame++ : frame));
                out.writeInt(1);
                out.write(unit);
            }
        }
    }

    /** Cuts every connection, and goes on listening. */
    void drop() throws IOException {
        for (Socket client : clients) {
            client.close();
        }
    }

    @Override
    public void close() throws IOException {
        server.close();
        drop();
    }
}
