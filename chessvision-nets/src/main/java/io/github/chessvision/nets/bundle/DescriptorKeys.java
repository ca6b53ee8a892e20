package io.github.chessvision.nets.bundle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Finds the keys of a descriptor that mean nothing to this release. */
final class DescriptorKeys {
    /** The keys of format 1, which any task may carry. A key that a recogniser asks for is known too. */
    private static final List<String> DOCUMENTED = List.of(
            "format task engine weights size stride classes layout colour mean std output temperature kind margin batch view threshold"
                    .split(" ", -1));

    private final Set<String> known = Collections.synchronizedSet(new TreeSet<>(DOCUMENTED));

    void asked(String key) {
        known.add(key);
    }

    boolean isKnown(String key) {
        return known.contains(key);
    }

    /** Returns the known key that an unknown one seems to be meant for: one with a letter or an ending more or less. */
    Optional<String> meantBy(String unknown) {
        String key = unknown.toLowerCase(Locale.ROOT);
        return new ArrayList<>(known)
                .stream().filter(other -> isNear(key, other)).findFirst();
    }

    private static boolean isNear(String one, String other) {
        int shorter = Math.min(one.length(), other.length());
        int head = 0;
        while (head < shorter && one.charAt(head) == other.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter
                && one.charAt(one.length() - 1 - tail) == other.charAt(other.length() - 1 - tail)) {
            tail++;
        }
        int differing = Math.max(one.length(), other.length()) - head - tail;
        return differing <= (shorter > 5 || (head == shorter && shorter > 2) ? 2 : 1);
    }
}
