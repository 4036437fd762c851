package org.dolanan.web;

import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.dolanan.core.fault.Guard;
import org.jspecify.annotations.Nullable;

/**
 * Gives each request a thread, since the JDK's server waits on one while it reads. A request that is still unread when its
 * time is up, or when too many newer ones wait, is dropped. So slow connections can only displace one another.
 */
final class RequestThreads implements Executor {
    private static final int MOST_UNREAD = 64;
    private static final long READING_SECONDS = 5;

    private final ExecutorService threads = Executors.newCachedThreadPool(Guard.daemons("Dolanan guest"));
    private final ScheduledThreadPoolExecutor clock =
            new ScheduledThreadPoolExecutor(1, Guard.daemons("Dolanan guests' clock"));
    private final Set<Thread> unread = new LinkedHashSet<>();

    RequestThreads() {
        clock.setRemoveOnCancelPolicy(true);
    }

    @Override
    public void execute(@Nullable Runnable request) {
        threads.execute(() -> {
            Thread thread = Thread.currentThread();
            begin(thread);
            Future<?> deadline = clock.schedule(() -> drop(thread), READING_SECONDS, TimeUnit.SECONDS);
            try {
                Objects.requireNonNull(request).run();
            } finally {
                deadline.cancel(false);
                accept();
            }
        });
    }

    private synchronized void begin(Thread thread) {
        unread.add(thread);
        if (unread.size() > MOST_UNREAD) {
            drop(unread.iterator().next());
        }
    }

    /** Interrupting a thread that waits on a channel closes that channel. */
    private synchronized void drop(Thread thread) {
        if (unread.remove(thread)) {
            thread.interrupt();
        }
    }

    /** This thread's request may now take as long as it likes. */
    synchronized void accept() {
        unread.remove(Thread.currentThread());
    }

    void close() {
        threads.shutdownNow();
        clock.shutdownNow();
    }
}
