package io.github.chessvision.synth.scene;

import java.util.random.RandomGenerator;

/** What the two sides of a chess set are made of. White is the lighter, or the golden or frosted one. */
record Finish(Surface white, Surface black) {
    private static final int[] WHITE_PLASTIC = {0xF0EDE4, 0xEAE2C8, 0xE8DDB5, 0xE6D6A0, 0xDEDCD2, 0xE2CC84, 0xF2F0EE};
    private static final int[] WHITE_WOOD = {
        0xE2C48E, 0xD9B070, 0xE8D2A8, 0xCFA05C, 0xC49A62, 0xE6C9A4, 0xB98F55, 0xD08C3C
    };
    private static final int[] WHITE_DYED = {
        0xE8C028, 0xD8A030, 0xE87830, 0xB8D0E0, 0xE8B8B8, 0xB8D0A0, 0xF0EDE4, 0xE8DDB5
    };
    private static final int[] WHITE_METAL = {0xE8C050, 0xD8B868, 0xF0C838, 0xE0E0E4};
    private static final int[] BLACK_PLASTIC = {
        0x161616, 0x1E1E20, 0x101010, 0x26262A, 0x1C1816, 0x303034, 0x0C0C0C, 0x141418
    };
    private static final int[] BLACK_WOOD = {
        0x3A2418, 0x542C1C, 0x2A1C16, 0x62301E, 0x181412, 0x6E4628, 0x4A1C18, 0x42302C, 0x7C4630, 0x241E1C, 0x8C5428
    };
    private static final int[] BLACK_DYED = {
        0x982020, 0x601820, 0x203878, 0x185030, 0x482820, 0x404448, 0x181818, 0x382060, 0x107858
    };
    private static final int[] BLACK_METAL = {0x909498, 0x585C60, 0x684828, 0x383838, 0x7C8084};

    static Finish random(School school, RandomGenerator random) {
        int kind = random.nextInt(100);
        if (kind < 2) {
            Vec frost = Palette.linear(Palette.near(random, 0xE8ECEC, 0xDCE4E0));
            Vec tint = Palette.linear(Palette.near(random, 0x98A0A0, 0x606868, 0x303434));
            return new Finish(
                    new Surface(frost, frost, 0.03, 0.5, 0, 0.8, 0, 0, random.nextDouble(0.1, 0.35)),
                    new Surface(tint, tint, 0.1, 0.1, 0, 0, 0, 0.8, random.nextDouble(0.4, 0.85)));
        }
        boolean metal = kind < 8;
        boolean dyed = !metal && kind < 20;
        boolean moulded = school == School.STAUNTON || school == School.TRAVEL;
        boolean wooden = !metal && !dyed && random.nextInt(100) < (moulded ? 42 : 78);
        Vec light = Palette.linear(
                Palette.near(random, metal ? WHITE_METAL : dyed ? WHITE_DYED : wooden ? WHITE_WOOD : WHITE_PLASTIC));
        Vec dark = Palette.linear(
                Palette.near(random, metal ? BLACK_METAL : dyed ? BLACK_DYED : wooden ? BLACK_WOOD : BLACK_PLASTIC));
        // The sides must stay easy to tell apart.
        dark = dark.times(Math.min(1, (metal ? 0.6 : 0.25) * light.y() / dark.y()));
        boolean swapped = random.nextDouble() < school.contrast;
        double gloss = 0.012 + 0.085 * Math.pow(random.nextDouble(), 1.5);
        double roughness = 0.08 + 0.5 * Math.pow(random.nextDouble(), 2);
        double grain = wooden || random.nextInt(12) == 0 ? random.nextDouble(0.03, 0.22) : 0;
        double glow = metal ? 0 : random.nextDouble(wooden ? 0.35 : 0.7);
        double ornament = random.nextInt(school == School.CARVED ? 2 : 12) == 0 ? random.nextDouble(0.3, 0.75) : 0;
        double mirror = metal ? random.nextDouble(0.4, 0.9) : 0;
        double darkOrnament = ornament * random.nextDouble(-1, 2);
        return new Finish(
                new Surface(light, swapped ? dark : light, gloss, roughness, grain * 0.6, glow, -ornament, mirror, 0),
                new Surface(dark, swapped ? light : dark, gloss, roughness, grain * 1.6, 0, darkOrnament, mirror, 0));
    }
}
