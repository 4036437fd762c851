package org.dolanan.core.table;

import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.dolanan.core.fault.Guard;
import org.jspecify.annotations.Nullable;

/** One thread that does a table's work in order, and reports whatever goes wrong with it. */
final class Actor {
    private static final long CLOSING_SECONDS = 3;

    private final ScheduledThreadPoolExecutor thread =
            new ScheduledThreadPoolExecutor(1, Guard.daemons("Dolanan table"), new ThreadPoolExecutor.DiscardPolicy());
    private final Consumer<RuntimeException> failed;

    Actor(Consumer<RuntimeException> failed) {
        this.failed = failed;
        thread.setRemoveOnCancelPolicy(true);
        thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    void run(Runnable task) {
        thread.execute(() -> attempt(task));
    }

    private void attempt(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException e) {
            failed.accept(e);
        }
    }

    /** Finishes what was asked, then a last task, but does not wait for a plug-in that is stuck. */
    void close(Runnable last) {
        run(last);
        thread.shutdown();
        try {
            thread.awaitTermination(CLOSING_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** A task that is due at most once at a time. Use it on the actor's thread only. */
    final class Alarm {
        private @Nullable Future<?> due;

        void set(Duration delay, Runnable task) {
            cancel();
            due = thread.schedule(
                    () -> {
                        due = null;
                        attempt(task);
                    },
                    delay.toNanos(),
                    TimeUnit.NANOSECONDS);
        }

        void cancel() {
            Future<?> pending = due;
            if (pending != null) {
                pending.cancel(false);
                due = null;
            }
        }

        boolean isSet() {
            return due != null;
        }
    }
}
