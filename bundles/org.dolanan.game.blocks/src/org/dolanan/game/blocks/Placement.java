package org.dolanan.game.blocks;

/**
 * A move of the turn-based game.
 *
 * @param turn quarter turns clockwise, below {@link Shape#distinctTurns}
 * @param column the column of the piece's leftmost cell
 */
public record Placement(int turn, int column) {
    /** Its notation: the turn, {@code @}, and the column counted from 1. */
    @Override
    public String toString() {
        return turn + "@" + (column + 1);
    }
}
