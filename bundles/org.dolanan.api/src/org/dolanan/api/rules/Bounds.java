package org.dolanan.api.rules;

/** The least and the greatest final margin that seat 0 can still have. */
public final class Bounds {
    private static final Bounds UNKNOWN = new Bounds(Long.MIN_VALUE, Long.MAX_VALUE);

    private final long least;
    private final long greatest;

    private Bounds(long least, long greatest) {
        this.least = least;
        this.greatest = greatest;
    }

    public static Bounds between(long least, long greatest) {
        return new Bounds(least, greatest);
    }

    public static Bounds unknown() {
        return UNKNOWN;
    }

    public long least() {
        return least;
    }

    public long greatest() {
        return greatest;
    }
}
