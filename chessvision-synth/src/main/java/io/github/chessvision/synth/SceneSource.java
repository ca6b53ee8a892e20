package io.github.chessvision.synth;

import java.util.random.RandomGenerator;

/** An endless supply of scenes. The same random numbers give the same scene. Implementations are thread-safe. */
@FunctionalInterface
public interface SceneSource {
    Scene next(RandomGenerator random);
}
