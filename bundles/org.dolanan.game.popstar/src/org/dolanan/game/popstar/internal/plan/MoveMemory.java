package org.dolanan.game.popstar.internal.plan;

import java.util.Arrays;
import org.dolanan.api.rules.Dice;

/**
 * Remembers by how much moves changed a board's promise. A move is known by its own columns and the next on either side, so
 * what it did on one board foretells what it does on the many that differ only elsewhere.
 */
final class MoveMemory {
    /** The change of a move that is not remembered. */
    static final int UNKNOWN = Integer.MIN_VALUE;

    /** For how many layers a change is believed, since the weights and the rest of the board drift. */
    private static final int LIFE = 30;

    private static final int SIZE = 1 << 16;
    private static final int DEPTH_BITS = 10;
    private static final long CHECK = -1L << Integer.SIZE + DEPTH_BITS;

    private final Packing packing;
    /** From the top bit down: part of the key, the depth, and the change. */
    private final long[] entries = new long[SIZE];

    private final long[] hashes;
    /** By column, the sum of the hashes of those before it; with an empty column before the first and after the last. */
    private final long[] sums;
    /** By a bit's place in a word, its column there. */
    private final int[] columns = new int[Long.SIZE];

    private final int perWord;
    private long salt;

    MoveMemory(Packing packing) {
        this.packing = packing;
        perWord = Long.bitCount(packing.floors);
        hashes = new long[packing.columns];
        sums = new long[packing.columns + 3];
        Arrays.setAll(columns, shift -> shift / packing.stride);
    }

    void clear() {
        Arrays.fill(entries, 0);
    }

    /** Gets ready for the moves of a board. Boards of different kinds share no moves. */
    void look(long[] board, int kind) {
        salt = kind;
        packing.hashColumns(board, hashes);
        for (int column = 0; column < hashes.length; column++) {
            sums[column + 2] = sums[column + 1] + hashes[column];
        }
        sums[hashes.length + 2] = sums[hashes.length + 1];
    }

    /** The key of the move that pops a group, whose first star is at this place. */
    long key(long[] group, int word, int shift) {
        int lastWord = word;
        while (lastWord + 1 < group.length && group[lastWord + 1] != 0) {
            lastWord++;
        }
        int first = word * perWord + columns[shift];
        int last = lastWord * perWord + columns[Long.SIZE - 1 - Long.numberOfLeadingZeros(group[lastWord])];
        long own = (sums[first + 2] - sums[first + 1]) * (shift - columns[shift] * packing.stride + 1);
        return Dice.mix(sums[last + 3] - sums[first] + own + salt);
    }

    int change(long key, int depth) {
        long entry = entries[(int) key & SIZE - 1];
        int age = depth - ((int) (entry >>> Integer.SIZE) & (1 << DEPTH_BITS) - 1);
        return ((entry ^ key) & CHECK) == 0 && age <= LIFE ? (int) entry : UNKNOWN;
    }

    void remember(long key, int depth, int change) {
        entries[(int) key & SIZE - 1] = key & CHECK | (long) depth << Integer.SIZE | Integer.toUnsignedLong(change);
    }
}
