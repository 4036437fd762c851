package org.dolanan.game.dakon.internal.packed;

/** What each single sowing adds to both sides, by pit and number of seeds. */
final class Sowings {
    /** The landing place of a last seed in the mover's store. The mover's pits are below it, and the others above. */
    static final int STORE = 7;

    static final int ACROSS = 8;

    private final long[] own;
    private final long[] other;
    private final byte[] landings;

    Sowings(int pits, boolean sowsStore, boolean skipsOrigin) {
        own = new long[pits << Byte.SIZE];
        other = new long[own.length];
        landings = new byte[own.length];
        for (int pit = 0; pit < pits; pit++) {
            int place = pit;
            for (int seeds = 1; seeds <= Side.MOST_SEEDS; seeds++) {
                do {
                    place = (place + 1) % (2 * ACROSS);
                } while (place == STORE ? !sowsStore : place % ACROSS >= pits || skipsOrigin && place == pit);
                int at = pit << Byte.SIZE | seeds;
                long seed = 1L << Byte.SIZE * (place % ACROSS);
                own[at] = own[at - 1] - (1L << Byte.SIZE * pit) + (place < ACROSS ? seed : 0);
                other[at] = other[at - 1] + (place < ACROSS ? 0 : seed);
                landings[at] = (byte) place;
            }
        }
    }

    /** Names the sowing of a pit, counted from 0. */
    static int of(long side, int pit) {
        return pit << Byte.SIZE | Side.seeds(side, pit);
    }

    long own(int sowing) {
        return own[sowing];
    }

    long other(int sowing) {
        return other[sowing];
    }

    int landing(int sowing) {
        return landings[sowing];
    }
}
