package org.dolanan.game.popstar.internal.plan;

import java.util.List;

/**
 * A way to finish a board.
 *
 * @param cells a cell of each group to pop, on the board as it then stands
 * @param gain its points, with those for the end of the board
 * @param exact whether no line gains more
 */
public record Line(List<Integer> cells, long gain, boolean exact) {}
