package io.github.chessvision.synth.scene;

/** A mesh in its place. {@code hides} is set for hands and arms, behind which a square counts as hidden. */
record Solid(Mesh mesh, Transform frame, Surface material, boolean hides) {}
