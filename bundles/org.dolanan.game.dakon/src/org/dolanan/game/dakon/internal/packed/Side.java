package org.dolanan.game.dakon.internal.packed;

import org.dolanan.game.dakon.state.Board;
import org.dolanan.game.dakon.state.Ring;

/** One player's side as a long: a byte for each pit, pit 1 lowest, and the store in the top byte. */
public final class Side {
    public static final int MOST_PITS = 7;
    /** The most seeds on a whole board, so that no byte overflows. */
    public static final int MOST_SEEDS = 255;

    public static final int STORE = 56;
    public static final long ROW = (1L << STORE) - 1;
    private static final long ONES = 0x0101010101010101L;
    private static final long LOW_BITS = 0x7F7F7F7F7F7F7F7FL;

    private Side() {}

    public static long of(Board board, int seat) {
        Ring ring = board.ring();
        long side = (long) board.seeds(ring.store(seat)) << STORE;
        for (int pit = 0; pit < ring.pits(); pit++) {
            side |= (long) board.seeds(ring.cell(seat, pit + 1)) << Byte.SIZE * pit;
        }
        return side;
    }

    /** The seeds in a pit, counted from 0. */
    public static int seeds(long side, int pit) {
        return (int) (side >>> Byte.SIZE * pit) & 0xFF;
    }

    public static int store(long side) {
        return (int) (side >>> STORE);
    }

    public static int seedsInRow(long side) {
        return store(runningTotals(side & ROW));
    }

    /** In each byte, the seeds up to and including that one. */
    public static long runningTotals(long side) {
        return side * ONES;
    }

    /** A bit for each pit that holds seeds. */
    public static int filled(long side) {
        long tops = ((side & LOW_BITS) + LOW_BITS | side) & ~LOW_BITS & ROW;
        return (int) ((tops >>> 7) * 0x0102040810204080L >>> STORE);
    }

    /** With the row's seeds in the store. */
    public static long settled(long side) {
        return runningTotals(side) & ~ROW;
    }
}
