package io.github.chessvision.video;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A network camera's address. Cameras take passwords before the host, in the path and in the query, so only the
 * protocol, host and port are ever shown. {@link java.net.URI} is not used, since its errors quote the address.
 */
final class CameraAddress {
    private static final Pattern PARTS = Pattern.compile(
            "(?<protocol>rtsp|http)://(?:[^/?#]*@)?"
                    + "(?<host>(?:[\\w.-]+|\\[[\\p{XDigit}:.]+])(?::\\d{1,5})?)(?:[/?#][^@]*)?",
            Pattern.CASE_INSENSITIVE);

    private final String protocol;
    private final String host;
    private final String whole;

    private CameraAddress(String protocol, String host, String whole) {
        this.protocol = protocol;
        this.host = host;
        this.whole = whole;
    }

    /** Throws {@link IllegalArgumentException} with the cause, and without the text, if it is no such address. */
    static CameraAddress parse(String text) {
        String typed = text.strip();
        if (!typed.matches("(?is)(rtsp|http)://.*")) {
            throw new IllegalArgumentException("a network camera's address begins with rtsp:// or http://");
        }
        Matcher parts = PARTS.matcher(typed);
        if (!parts.matches() || typed.chars().anyMatch(Character::isISOControl)) {
            // With a slash in the password, its first half would pass for the host and port.
            throw new IllegalArgumentException("the camera's address is not like rtsp://user:password@host:554/path;"
                    + " write / ? # in a password as %2F %3F %23, and @ in a path as %40");
        }
        String protocol = parts.group("protocol").toLowerCase(Locale.ROOT);
        return new CameraAddress(
                protocol,
                parts.group("host"),
                protocol + typed.substring(protocol.length()).replace(" ", "%20"));
    }

    boolean isRtsp() {
        return protocol.equals("rtsp");
    }

    /** Returns the address with any password in it, for FFmpeg alone. */
    String secret() {
        return whole;
    }

    @Override
    public String toString() {
        return protocol + "://" + host;
    }
}
