package io.github.chessvision.core.internal;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** Stands in for {@code Stream.toList()}, which Android has only from API level 34. */
public final class Immutable {
    private Immutable() {}

    /** Collects a stream into a list that cannot be changed. */
    public static <T> Collector<T, ?, List<T>> list() {
        return Collectors.collectingAndThen(Collectors.toList(), Collections::unmodifiableList);
    }
}
