package org.dolanan.web;

import java.util.function.LongSupplier;

/** Allows a burst of requests, and after that a steady rate. */
final class RateLimit {
    static final int BURST = 120;
    private static final long NANOS_EACH = 1_000_000_000 / 30;

    private final LongSupplier clock;

    /** When the allowance will be whole again. */
    private long whole;

    RateLimit(LongSupplier clock) {
        this.clock = clock;
        whole = clock.getAsLong();
    }

    synchronized boolean allows() {
        long now = clock.getAsLong();
        long owed = Math.max(0, whole - now) + NANOS_EACH;
        whole = owed <= BURST * NANOS_EACH ? now + owed : whole;
        return owed <= BURST * NANOS_EACH;
    }
}
