package org.dolanan.game.blocks;

/**
 * What a piece did when it locked.
 *
 * @param cleared the rows that it filled, as they lay before they vanished, with row 0 as bit 0
 * @param points what the rows and the spin scored
 * @param tick when it locked
 */
public record Landing(Piece piece, long cleared, Spin spin, long points, long tick) {
    /** Whether a T was turned into a tight place. */
    public enum Spin {
        NONE,
        MINI,
        FULL
    }

    /** How many rows it cleared. */
    public int rows() {
        return Long.bitCount(cleared);
    }
}
