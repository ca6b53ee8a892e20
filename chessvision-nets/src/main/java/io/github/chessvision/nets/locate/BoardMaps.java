package io.github.chessvision.nets.locate;

/**
 * What a detector says of each part of a view, from 0 to 1.
 *
 * @param inner peaks at the 49 points where four squares meet, hidden ones too
 * @param edge peaks at the 32 lattice points on a board's edge
 * @param area high on a board's squares
 * @param photo within a board, high if it is a physical one
 */
public record BoardMaps(HeatMap inner, HeatMap edge, HeatMap area, HeatMap photo) {}
