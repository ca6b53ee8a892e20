package io.github.chessvision.lab.scene;

/** A mesh in its place. {@code hides} is set for hands and arms, behind which a square counts as hidden. */
record Solid(Mesh mesh, Frame frame, Material material, boolean hides) {}
