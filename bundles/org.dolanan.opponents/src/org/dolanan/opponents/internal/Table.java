package org.dolanan.opponents.internal;

import org.dolanan.api.opponent.Budget;
import org.dolanan.api.rules.Dice;

/** What one search has learnt about positions, by their keys. Its size is fixed, and a new entry replaces an old one. */
final class Table {
    /** The depth of an entry that rests on finished games alone. */
    static final int SOLVED = Short.MAX_VALUE;

    static final int ABSENT = -1;

    private static final int FEWEST_SLOTS = 1 << 6;
    private static final int MOST_SLOTS = 1 << 20;
    private static final int NODES_PER_MILLISECOND = 1000;

    private final long[] keys;
    private final long[] values;
    private final int[] moves;
    private final short[] depths;
    private final byte[] sides;

    private Table(int slots) {
        keys = new long[slots];
        values = new long[slots];
        moves = new int[slots];
        depths = new short[slots];
        sides = new byte[slots];
    }

    /** A table that suits a budget, of at most 24 MB. */
    static Table sizedFor(Budget<?> budget) {
        long nodes = budget.nodesLeft()
                .orElse(budget.timeLeft()
                        .map(time -> Math.min(time.toMillis(), MOST_SLOTS) * NODES_PER_MILLISECOND)
                        .orElse((long) MOST_SLOTS));
        return new Table(Integer.highestOneBit((int) Math.max(FEWEST_SLOTS, Math.min(MOST_SLOTS, nodes))));
    }

    /** The slot that holds a position, or {@link #ABSENT}. */
    int find(long key) {
        int slot = slotOf(key);
        return depths[slot] > 0 && keys[slot] == key ? slot : ABSENT;
    }

    /** Keeps the value of a search within a window. One outside the window is only a limit on the true value. */
    void put(long key, int depth, int ply, int move, long value, long alpha, long beta) {
        int slot = slotOf(key);
        keys[slot] = key;
        values[slot] = Goal.delayed(value, -ply);
        moves[slot] = move;
        depths[slot] = (short) depth;
        sides[slot] = (byte) (value >= beta ? 1 : value <= alpha ? -1 : 0);
    }

    /** Whether an entry shows that the value lies outside a window. */
    boolean cuts(int slot, int depth, int ply, long alpha, long beta) {
        long value = value(slot, ply);
        return depths[slot] >= depth && (value >= beta && sides[slot] >= 0 || value <= alpha && sides[slot] <= 0);
    }

    long value(int slot, int ply) {
        return Goal.delayed(values[slot], ply);
    }

    /** The best move's place in the list of legal moves. */
    int move(int slot) {
        return moves[slot];
    }

    boolean isSolved(int slot) {
        return depths[slot] == SOLVED;
    }

    private int slotOf(long key) {
        return (int) Dice.mix(key) & keys.length - 1;
    }
}
