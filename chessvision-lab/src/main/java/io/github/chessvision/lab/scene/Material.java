package io.github.chessvision.lab.scene;

/**
 * A surface.
 *
 * @param body the linear colour
 * @param tip the colour of finials
 * @param gloss how much it mirrors when seen square on; 0.04 for plastic
 * @param roughness by how many radians it blurs what it mirrors
 * @param grain the contrast of wood grain or creases
 */
record Material(Vec body, Vec tip, double gloss, double roughness, double grain) {
    static Material matt(int rgb, double grain) {
        return new Material(Paint.linear(rgb), Paint.linear(rgb), 0.02, 0.6, grain);
    }

    Material shaded(double factor) {
        return new Material(body.times(factor), tip.times(factor), gloss, roughness, grain);
    }
}
