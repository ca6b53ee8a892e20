package io.github.chessvision.synth.scene;

/** A tradition of chess sets, by how likely each trait is in it. */
enum School {
    STAUNTON(0.88, 0.92, 0.9, 0.95, 0, 0.02, 0, 0.06),
    /** Moulded travel and magnetic sets, and the cheapest wooden ones: Staunton's shapes, made plain. */
    TRAVEL(0.5, 0.6, 0.4, 0.85, 0, 0.08, 0, 0.08),
    SOVIET(0.04, 0.15, 0.05, 0.25, 0.03, 0.2, 0.03, 0.8),
    DUBROVNIK(0.05, 0.85, 0.05, 0.95, 0, 0.03, 0, 0.85),
    REGENCY(0.15, 0.3, 0.2, 0.7, 0.7, 0.3, 0, 0.15),
    FOLK(0.3, 0.4, 0.2, 0.5, 0.2, 0.35, 0.15, 0.45),
    /** Stout Polish sets with cut and burnt bodies. */
    CARVED(0.4, 0.5, 0.15, 0.65, 0.15, 0.3, 0.3, 0.65),
    /** The boxed wooden sets of central Europe: cones for bishops, flat-topped rooks and beaded crowns. */
    HIGHLAND(0.35, 0.5, 0.05, 0.25, 0.05, 0.2, 0.8, 0.8);

    /** A cross on the king. */
    final double cross;

    /** Points on the queen's coronet. */
    final double points;

    /** A slit in the bishop's mitre. */
    final double slit;

    /** Merlons on the rook. */
    final double merlons;

    /** Heads that are stacks of discs, and knights on pedestals. */
    final double tiers;

    /** Round heads for kings and queens. */
    final double bulbs;

    /** Open crowns of ribs and beads, and cones for bishops. */
    final double ribs;

    /** Finials in the other side's colour. */
    final double contrast;

    School(
            double cross,
            double points,
            double slit,
            double merlons,
            double tiers,
            double bulbs,
            double ribs,
            double contrast) {
        this.cross = cross;
        this.points = points;
        this.slit = slit;
        this.merlons = merlons;
        this.tiers = tiers;
        this.bulbs = bulbs;
        this.ribs = ribs;
        this.contrast = contrast;
    }
}
