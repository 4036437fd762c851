package org.dolanan.opponents.internal;

/** The keys of the states that a beam has passed. A key may be forgotten, which costs time and nothing else. */
final class Visited {
    private static final int MOST_SLOTS = 1 << 21;
    private static final int SLOTS_PER_LEAD = 256;

    private final long[] keys;

    Visited(int width) {
        keys = new long[Integer.highestOneBit((int) Math.min(MOST_SLOTS, (width + 16L) * SLOTS_PER_LEAD))];
    }

    void add(long key) {
        keys[(int) key & keys.length - 1] = key;
    }

    boolean contains(long key) {
        return key != 0 && keys[(int) key & keys.length - 1] == key;
    }
}
