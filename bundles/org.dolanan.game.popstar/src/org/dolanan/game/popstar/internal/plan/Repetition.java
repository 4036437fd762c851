package org.dolanan.game.popstar.internal.plan;

import java.util.Arrays;
import org.dolanan.api.rules.Dice;

/**
 * Says how much each of a series of boards repeats those before it. A beam's best boards tend to be one idea in many
 * near copies, which differ in a column or two, and all of which fail together if the idea is wrong.
 */
final class Repetition {
    /** Places in the table for each pair of columns, so that few different pairs share one. */
    private static final int SPREAD = 2;

    private final Packing packing;
    private final long[] columns;
    /** By the hash of two neighbouring columns, how often they were seen. */
    private int[] seen = new int[0];

    private int mask;

    Repetition(Packing packing) {
        this.packing = packing;
        columns = new long[packing.columns];
    }

    /** Starts a new series of at most this many boards. */
    void begin(int boards) {
        int size = Integer.highestOneBit(Math.max(1, SPREAD * boards * columns.length));
        seen = seen.length < size ? new int[size] : seen;
        Arrays.fill(seen, 0, size, 0);
        mask = size - 1;
    }

    /**
     * Adds a board to the series. The answer is 0 if all its pairs of neighbouring columns are new, and the logarithm of
     * {@code n} for the {@code n}th copy of one board. A few new pairs keep it low, however common the others are.
     */
    double add(long[] board) {
        packing.hashColumns(board, columns);
        float newness = 0;
        int pairs = 0;
        for (; pairs + 1 < columns.length && columns[pairs + 1] != 0; pairs++) {
            newness += 1f / ++seen[(int) Dice.mix(3 * columns[pairs] + columns[pairs + 1]) & mask];
        }
        return pairs == 0 ? 0 : StrictMath.log(pairs / newness);
    }
}
