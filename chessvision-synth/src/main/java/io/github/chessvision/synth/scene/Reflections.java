package io.github.chessvision.synth.scene;

import io.github.chessvision.synth.scene.Lighting.Lamp;
import java.util.ArrayList;
import java.util.List;

/** The room as a surface of some roughness mirrors it. */
final class Reflections {
    /** For each lamp: its direction, 1 over the lobe's width as a cosine, and the lobe's peak. */
    private final float[] lobes;

    private final float sky;

    Reflections(Lighting lighting, double roughness) {
        List<Lamp> lamps = new ArrayList<>(lighting.lamps);
        lamps.addAll(lighting.glints);
        lobes = new float[5 * lamps.size()];
        int at = 0;
        for (Lamp lamp : lamps) {
            double width = lamp.size() * lamp.size() + roughness * roughness;
            Vec to = lamp.direction();
            for (double value : new double[] {
                to.x(), to.y(), to.z(), 1 / width, 1.5 * lamp.colour().y() / width
            }) {
                lobes[at++] = (float) value;
            }
        }
        sky = (float) lighting.sky.y();
    }

    /** Returns the brightness in a direction of unit length. */
    float towards(float x, float y, float z) {
        float sum = sky * (0.6f + 0.4f * y);
        for (int i = 0; i < lobes.length; i += 5) {
            float near = 1 - (1 - x * lobes[i] - y * lobes[i + 1] - z * lobes[i + 2]) * lobes[i + 3];
            if (near > 0) {
                sum += near * near * lobes[i + 4];
            }
        }
        return sum;
    }

    /** Returns the share of light mirrored, by Schlick's formula, softened since no real finish is perfect. */
    static float fresnel(float gloss, float cosine) {
        float rest = 1 - Math.max(0, cosine);
        return gloss * (1 + 9 * rest * rest * rest * rest);
    }
}
