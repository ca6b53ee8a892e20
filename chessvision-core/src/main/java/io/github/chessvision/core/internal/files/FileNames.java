package io.github.chessvision.core.internal.files;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the names of files say of them, and of their order. */
public final class FileNames {
    /** Sorts {@code 2.jpg} before {@code 10.jpg}. */
    public static final Comparator<Path> NATURAL_ORDER =
            Comparator.comparing(FileNames::padded).thenComparing(Comparator.naturalOrder());

    private static final int MOST_DIGITS = 18;
    private static final Pattern DIGITS = Pattern.compile("\\d{1," + MOST_DIGITS + "}");
    private static final Pattern PICTURE =
            Pattern.compile("(?is).*\\.(png|jpe?g|jfif|webp|gif|bmp|tiff?|hei[cf]|avif)");

    private FileNames() {}

    /** Returns whether a file has a picture's extension. */
    public static boolean isPicture(Path file) {
        return PICTURE.matcher(file.toString()).matches();
    }

    @SuppressWarnings("JdkObsolete") // Android's Matcher takes no StringBuilder before API level 34.
    private static String padded(Path file) {
        StringBuffer name = new StringBuffer();
        Matcher digits = DIGITS.matcher(file.getFileName().toString().toLowerCase(Locale.ROOT));
        while (digits.find()) {
            digits.appendReplacement(
                    name, "0".repeat(MOST_DIGITS - digits.group().length()) + "$0");
        }
        return digits.appendTail(name).toString();
    }

    /** Returns what follows the last full stop of a file's name, in small letters; empty if there is none. */
    public static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        int stop = name.lastIndexOf('.');
        return stop < 0 ? "" : name.substring(stop + 1).toLowerCase(Locale.ROOT);
    }
}
