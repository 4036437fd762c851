package org.dolanan.game.slide.internal.solver;

import java.util.List;
import org.dolanan.game.slide.Board;

/**
 * Additive pattern databases for the fifteen puzzle. The tiles are split into groups, and a table for each group gives
 * the fewest moves of its own tiles that bring them home. The sum never exceeds the true distance.
 *
 * <p>A <em>placement</em> is a long with each tile's cell in four bits, in the order of {@link #TILES}, so a group's part
 * of it is the index into its table.
 */
final class Patterns {
    static final int SIDE = 4;
    static final int CELLS = SIDE * SIDE;
    static final int GROUP = 6;
    static final int GROUP_BITS = 4 * GROUP;
    static final int BYTES = (2 << GROUP_BITS) + (1 << 4 * (CELLS - 1 - 2 * GROUP));
    /** Two groups of six and one of three. */
    static final List<Integer> TILES = List.of(1, 5, 6, 9, 10, 13, 7, 8, 11, 12, 14, 15, 2, 3, 4);

    private final byte[] tables;

    Patterns(byte[] tables) {
        this.tables = tables;
    }

    static boolean fit(Board board) {
        return board.width() == SIDE && board.height() == SIDE;
    }

    /** The cell across the main diagonal. A board and its mirror image are equally far from home. */
    static int mirrored(int cell) {
        return cell >> 2 | (cell & 3) << 2;
    }

    /** The moves that one group needs. */
    int moves(long placement, int group) {
        return tables[group << GROUP_BITS | (int) (placement >>> group * GROUP_BITS) & (1 << GROUP_BITS) - 1];
    }

    int moves(long placement) {
        return moves(placement, 0) + moves(placement, 1) + moves(placement, 2);
    }
}
