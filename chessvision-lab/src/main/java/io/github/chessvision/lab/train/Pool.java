package io.github.chessvision.lab.train;

import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.SceneSource;
import io.github.chessvision.synth.faults.Chance;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Hands out each costly picture several times, far apart, since a net sees a different view of it each time. */
final class Pool<T> {
    private final List<T> kept = new ArrayList<>();
    private final int size;
    private final double uses;
    private final Function<Chance, T> maker;
    private int made;

    Pool(int size, double uses, Function<Chance, T> maker) {
        this.size = size;
        this.uses = uses;
        this.maker = maker;
    }

    static Pool<Scene> of(int size, double uses, SceneSource source) {
        return new Pool<>(size, uses, chance -> source.next(chance.random()));
    }

    T next(Chance chance) {
        if (kept.size() >= size / 4 && !chance.of(1 / uses)) {
            return chance.pick(kept);
        }
        T fresh = maker.apply(chance);
        if (kept.size() < size) {
            kept.add(fresh);
        } else {
            kept.set(made % size, fresh);
        }
        made++;
        return fresh;
    }
}
