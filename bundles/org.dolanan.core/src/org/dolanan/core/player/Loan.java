package org.dolanan.core.player;

import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.dolanan.api.opponent.PlayerContext;
import org.dolanan.api.text.Text;
import org.dolanan.core.fault.Guard;
import org.dolanan.testkit.Allowance;

/** What one computer player is lent, and when its present answer is due. */
final class Loan implements PlayerContext {
    private final ExecutorService executor = Executors.newCachedThreadPool(Guard.daemons("Dolanan search"));
    private final Path cache;
    private final int threads;
    private final Computer.Progress progress;
    private volatile Allowance<Object> budget = Allowance.nodes(0);
    private volatile Duration patience = Duration.ZERO;
    private volatile long lastSign;
    private volatile boolean cancelled;
    private volatile boolean preparedTooLong;

    Loan(Path cache, int threads, Computer.Progress progress) {
        this.cache = cache;
        this.threads = threads;
        this.progress = progress;
    }

    /** Starts the clock on a question. */
    Allowance<Object> begin(Effort effort) {
        Allowance<Object> fresh = effort.start();
        budget = fresh;
        patience = effort.patience();
        lastSign = System.nanoTime();
        cancelled = false;
        preparedTooLong = false;
        return fresh;
    }

    Allowance<Object> budget() {
        return budget;
    }

    long deadline() {
        return lastSign + patience.toNanos();
    }

    /** Whether the player was still preparing when the time for the present question ran out. */
    boolean preparedTooLong() {
        return preparedTooLong;
    }

    void cancel() {
        cancelled = true;
        budget.cancel();
    }

    @Override
    public int threads() {
        return threads;
    }

    @Override
    public ExecutorService executor() {
        return executor;
    }

    @Override
    public Path cacheFolder() {
        cache.toFile().mkdirs();
        return cache;
    }

    @Override
    public void progress(Text task, double fraction) {
        if (!isCancelled()) {
            lastSign = System.nanoTime();
            preparedTooLong = budget.timeLeft().filter(Duration::isZero).isPresent();
            progress.report(task, fraction);
        }
    }

    @Override
    public boolean isCancelled() {
        return cancelled || executor.isShutdown();
    }
}
