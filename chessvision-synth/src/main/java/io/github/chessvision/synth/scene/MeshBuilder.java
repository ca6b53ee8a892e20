package io.github.chessvision.synth.scene;

import io.github.chessvision.synth.scene.Mesh.Part;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;

/** Collects surfaces into a {@link Mesh}. */
final class MeshBuilder {
    /** Faces that meet at a sharper angle than this cosine keep their edge. */
    private static final double CREASE = Math.cos(Math.toRadians(52));

    private final List<Vec> points = new ArrayList<>();
    private final List<Part> parts = new ArrayList<>();
    private final List<Integer> corners = new ArrayList<>();
    private Part part = Part.BODY;

    /** Reads the vertices and triangles of a Wavefront file. */
    static Mesh read(Path file) {
        MeshBuilder builder = new MeshBuilder();
        try {
            for (String line : Files.readAllLines(file)) {
                String[] words = line.split(" ", -1);
                if (words[0].equals("v")) {
                    builder.add(new Vec(
                            Double.parseDouble(words[1]), Double.parseDouble(words[2]), Double.parseDouble(words[3])));
                } else if (words[0].equals("f")) {
                    for (int i = 1; i <= 3; i++) {
                        builder.corners.add(Integer.parseInt(words[i]) - 1);
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + file, e);
        }
        return builder.build(false);
    }

    private void add(Vec point) {
        points.add(point);
        parts.add(part);
    }

    /** Says what the surfaces added from now on are. */
    MeshBuilder part(Part next) {
        part = next;
        return this;
    }

    /** Returns a level ring, as a function of the azimuth. */
    static DoubleFunction<Vec> ring(double radius, double y) {
        return angle -> new Vec(radius * Math.sin(angle), y, radius * Math.cos(angle));
    }

    /** Stretches a skin over rings that follow each other upwards. */
    MeshBuilder loft(Transform frame, int sides, List<DoubleFunction<Vec>> rings) {
        int first = points.size();
        for (int level = 0; level < rings.size(); level++) {
            for (int side = 0; side < sides; side++) {
                add(frame.map(rings.get(level).apply(2 * Math.PI * (side + 0.5) / sides)));
                if (level > 0) {
                    int here = first + level * sides + side;
                    int next = first + level * sides + (side + 1) % sides;
                    corners.addAll(List.of(here - sides, next - sides, next, here - sides, next, here));
                }
            }
        }
        return this;
    }

    /** Turns an outline, given as radius and height in turn, about the frame's y axis. */
    MeshBuilder turn(Transform frame, int sides, double... outline) {
        List<DoubleFunction<Vec>> rings = new ArrayList<>();
        for (int i = 0; i < outline.length; i += 2) {
            rings.add(ring(outline[i], outline[i + 1]));
        }
        return loft(frame, sides, rings);
    }

    /** Adds the box that spans -1 to 1 in the frame's x and z, and 0 to 1 in its y. */
    MeshBuilder box(Transform frame) {
        return turn(frame, 4, 0, 0, Math.sqrt(2), 0, Math.sqrt(2), 1, 0, 1);
    }

    /** Adds the ball of radius 1 around the frame's origin. */
    MeshBuilder ball(Transform frame, int sides) {
        List<DoubleFunction<Vec>> rings = new ArrayList<>();
        int levels = sides / 2;
        for (int level = 0; level <= levels; level++) {
            rings.add(ring(Math.sin(Math.PI * level / levels), -Math.cos(Math.PI * level / levels)));
        }
        return loft(frame, sides, rings);
    }

    /** Returns the mesh; a convex one needs no self-shadowing, which takes a few milliseconds. */
    Mesh build(boolean convex) {
        int[] triangles = corners.stream().mapToInt(Integer::intValue).toArray();
        Vec[] faces = new Vec[triangles.length / 3];
        double[] areas = new double[faces.length];
        int[] firstCorner = new int[points.size()];
        int[] nextCorner = new int[triangles.length];
        Arrays.fill(firstCorner, -1);
        for (int corner = 0; corner < triangles.length; corner++) {
            nextCorner[corner] = firstCorner[triangles[corner]];
            firstCorner[triangles[corner]] = corner;
            if (corner % 3 == 0) {
                Vec a = points.get(triangles[corner]);
                Vec cross = points.get(triangles[corner + 1])
                        .minus(a)
                        .cross(points.get(triangles[corner + 2]).minus(a));
                faces[corner / 3] = cross.unit();
                areas[corner / 3] = Math.sqrt(cross.length());
            }
        }
        List<Vec> positions = new ArrayList<>();
        List<Vec> normals = new ArrayList<>();
        List<Part> vertexParts = new ArrayList<>();
        for (int point = 0; point < points.size(); point++) {
            int firstVertex = normals.size();
            for (int corner = firstCorner[point]; corner >= 0; corner = nextCorner[corner]) {
                Vec sum = Vec.UP.times(1e-9);
                for (int other = firstCorner[point]; other >= 0; other = nextCorner[other]) {
                    if (faces[other / 3].dot(faces[corner / 3]) > CREASE) {
                        sum = sum.plus(faces[other / 3].times(areas[other / 3]));
                    }
                }
                Vec normal = sum.unit();
                int vertex = firstVertex;
                while (vertex < normals.size() && normals.get(vertex).dot(normal) < 0.95) {
                    vertex++;
                }
                if (vertex == normals.size()) {
                    positions.add(points.get(point));
                    normals.add(normal);
                    vertexParts.add(parts.get(point));
                }
                triangles[corner] = vertex;
            }
        }
        return new Mesh(flat(positions), flat(normals), vertexParts.toArray(Part[]::new), triangles, convex);
    }

    private static float[] flat(List<Vec> vectors) {
        float[] values = new float[3 * vectors.size()];
        for (int i = 0; i < vectors.size(); i++) {
            values[3 * i] = (float) vectors.get(i).x();
            values[3 * i + 1] = (float) vectors.get(i).y();
            values[3 * i + 2] = (float) vectors.get(i).z();
        }
        return values;
    }
}
