package io.github.chessvision.synth.scene;

/**
 * A surface.
 *
 * @param body the linear colour
 * @param tip the colour of finials
 * @param gloss how much it mirrors when seen square on; 0.04 for plastic
 * @param roughness by how many radians it blurs what it mirrors
 * @param grain the contrast of wood grain or creases
 * @param glow how far light that spreads within it, as in pale plastic, flattens its shading
 * @param ornament what burnt or cut patterns add to its brightness, as a share; 0 for none
 * @param metal how much of its colour it shows by mirroring, from 0 to 1
 * @param clarity how much shows through it, from 0 to 1
 */
record Surface(
        Vec body,
        Vec tip,
        double gloss,
        double roughness,
        double grain,
        double glow,
        double ornament,
        double metal,
        double clarity) {
    Surface(Vec body, Vec tip, double gloss, double roughness, double grain) {
        this(body, tip, gloss, roughness, grain, 0, 0, 0, 0);
    }

    static Surface matt(int rgb, double grain) {
        return new Surface(Palette.linear(rgb), Palette.linear(rgb), 0.02, 0.6, grain);
    }

    Surface shaded(double factor) {
        return new Surface(
                body.times(factor), tip.times(factor), gloss, roughness, grain, glow, ornament, metal, clarity);
    }
}
