package org.dolanan.lab;

import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.fault.Guard;

/** The signs of life by which the guard tells long work on a game's rules from rules that are stuck. */
final class Pulse {
    private volatile long last = System.nanoTime();

    private Pulse() {}

    /** Runs work that calls the rules many times, and that {@link #beat beats} as it goes. */
    static <T> T guarded(Guard guard, Ruleset ruleset, Function<Pulse, T> work) {
        Pulse pulse = new Pulse();
        return guard.call(ruleset.suspect(), () -> pulse.last + Guard.USUAL.toNanos(), () -> work.apply(pulse));
    }

    /**
     * Gives a sign of life, and answers with {@link System#nanoTime}.
     *
     * @throws CancellationException if the work is no longer wanted
     */
    long beat() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        long now = System.nanoTime();
        last = now;
        return now;
    }
}
