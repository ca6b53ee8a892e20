package io.github.chessvision.synth.scene;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.synth.scene.Mesh.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** What lies around a board: captured pieces, a clock, cups, books, pens and resting arms. */
final class TableClutter {
    private static final Mesh BOX = new MeshBuilder().box(Transform.IDENTITY).build(true);
    private static final Mesh CUP = new MeshBuilder()
            .turn(Transform.IDENTITY, 20, 0.8, 0, 1, 0.98, 0.97, 1, 0.9, 0.98, 0.8, 0.4, 0, 0.4)
            .build(true);
    private static final Mesh CLOCK = new MeshBuilder()
            .box(Transform.box(Vec.ZERO, 0, new Vec(1.5, 1, 0.7)))
            .part(Part.TIP)
            .box(Transform.box(new Vec(-0.72, 0.25, 0.05), 0, new Vec(0.6, 0.55, 0.7)))
            .box(Transform.box(new Vec(0.72, 0.25, 0.05), 0, new Vec(0.6, 0.55, 0.7)))
            .box(Transform.box(new Vec(0, 1, 0), 0, new Vec(1.2, 0.12, 0.3)))
            .build(true);

    private TableClutter() {}

    static List<Solid> around(BoardTop board, ChessSet set, RandomGenerator random) {
        List<Solid> solids = new ArrayList<>();
        for (int heap = random.nextInt(-1, 3); heap > 0; heap--) {
            int side = random.nextInt(4);
            double middle = random.nextDouble(-3, 3);
            int firstLabel = random.nextBoolean() ? 1 : 7;
            for (int i = random.nextInt(6); i >= 0; i--) {
                Vec foot = beside(board, side, middle + 0.7 * (i - 2), 0.35 + random.nextDouble(1.1));
                solids.add(set.at(foot, Piece.ofLabel(firstLabel + Math.max(0, random.nextInt(-3, 5))), random));
            }
        }
        for (int thing = random.nextInt(-1, 5); thing > 0; thing--) {
            solids.add(thing(board, random));
        }
        if (random.nextInt(8) == 0) {
            boolean white = random.nextBoolean();
            Vec fingers = new Vec(random.nextDouble(-1, 9), 0, 4 + (white ? 1 : -1) * (5.3 + board.border));
            solids.addAll(new Arm(random).reaching(fingers, white ? Side.WHITE : Side.BLACK));
        }
        return solids;
    }

    /** Returns men for a game of draughts on a board of so many cells a side. */
    static List<Solid> draughts(int cells, RandomGenerator random) {
        List<Solid> men = new ArrayList<>();
        Surface light = Surface.matt(Palette.near(random, 0xE8DCC0, 0xB02820), 0);
        Surface dark = Surface.matt(Palette.near(random, 0x201C1C, 0x502C1C), 0);
        double pitch = 8.0 / cells;
        double density = random.nextDouble(-0.3, 1);
        for (int cell = 0; cell < cells * cells; cell++) {
            if ((cell / cells + cell % cells) % 2 == 1 && random.nextDouble() < density) {
                Vec foot = new Vec((cell % cells + 0.5) * pitch, 0, (Math.floorDiv(cell, cells) + 0.5) * pitch);
                men.add(new Solid(
                        CUP, Transform.upright(foot, 0, 0.4 * pitch, 0.2), foot.z() > 4 ? light : dark, false));
            }
        }
        return men;
    }

    private static Solid thing(BoardTop board, RandomGenerator random) {
        int side = random.nextInt(4);
        Surface material = new Surface(
                Palette.linear(Palette.any(random)),
                Palette.linear(Palette.any(random)),
                0.04,
                random.nextDouble(0.1, 0.6),
                0);
        int kind = random.nextInt(5);
        Vec size =
                switch (kind) {
                    case 0 -> new Vec(1, 1, 1).times(random.nextDouble(0.8, 1.2));
                    case 1 -> new Vec(0.7, random.nextDouble(0.3, 1.8), 0.7).times(random.nextDouble(0.7, 1.5));
                    case 2 -> new Vec(random.nextDouble(1, 3), 0.1, 0.07);
                    default ->
                        new Vec(random.nextDouble(0.5, 2), random.nextDouble(0.02, 0.4), random.nextDouble(0.5, 1.5));
                };
        Vec foot =
                beside(board, side, random.nextDouble(-5, 5), size.z() + 0.35 * size.x() + random.nextDouble(0.2, 2));
        double heading = (side + 2) * Math.PI / 2 + random.nextDouble(-0.3, 0.3);
        return new Solid(
                kind == 0 ? CLOCK : kind == 1 ? CUP : BOX, Transform.box(foot, heading, size), material, false);
    }

    private static Vec beside(BoardTop board, int side, double along, double gap) {
        return Transform.upright(new Vec(4, -board.thickness, 4), side * Math.PI / 2, 1, 1)
                .map(new Vec(along, 0, 4 + board.border + gap));
    }
}
