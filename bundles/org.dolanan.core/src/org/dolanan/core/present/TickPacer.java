package org.dolanan.core.present;

import java.util.function.IntConsumer;
import org.dolanan.core.session.Alarm;
import org.dolanan.core.session.GameSession;
import org.dolanan.core.session.Scheduler;

/** Keeps a real-time game's ticks to the clock, after a countdown whenever a person starts or resumes it. */
final class TickPacer {
    private static final int COUNT = 3;
    private static final long BEAT = 500_000_000;

    /** After a stall the game catches up by this many ticks at most, and lets the rest go. */
    private static final int MAX_CATCH_UP = 6;

    private final GameSession session;
    private final Scheduler scheduler;
    private final IntConsumer counted;
    private final Alarm beat;
    private boolean live;
    private int countdown;
    private long due;

    /** The listener hears each number of a countdown, and then 0. */
    TickPacer(GameSession session, Scheduler scheduler, IntConsumer counted) {
        this.session = session;
        this.scheduler = scheduler;
        this.counted = counted;
        beat = new Alarm(scheduler);
    }

    int countdown() {
        return countdown;
    }

    /** When the next tick is due, after a change to the session. */
    long next(boolean ticked) {
        long now = scheduler.now();
        long period = 1_000_000_000L / session.match().ruleset().ticksPerSecond();
        boolean wasLive = live;
        live = session.isRunning() && !session.isPaused() && session.awaitsPerson();
        if (!live) {
            beat.cancel();
            countdown = 0;
        }
        if (live && !wasLive) {
            due = now + COUNT * BEAT + period;
            count(COUNT);
        } else if (countdown == 0) {
            due = (ticked && now - due < MAX_CATCH_UP * period ? due : now) + period;
        }
        return due;
    }

    private void count(int left) {
        countdown = left;
        if (left > 0) {
            beat.set(BEAT, () -> count(left - 1));
        }
        counted.accept(left);
    }
}
