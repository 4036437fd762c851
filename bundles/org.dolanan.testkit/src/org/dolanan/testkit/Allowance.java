package org.dolanan.testkit;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import org.dolanan.api.opponent.Budget;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Budget} of nodes or of time.
 *
 * @param <M> a move
 */
public final class Allowance<M> implements Budget<M> {
    private static final long NONE = -1;
    private static final int NODES_PER_CLOCK_READING = 16;

    private final long nodes;
    private final long nanos;
    private final long started = System.nanoTime();
    private final AtomicLong spent = new AtomicLong();
    private volatile boolean stopped;
    private volatile @Nullable M offered;
    private volatile @Nullable M proven;

    private Allowance(long nodes, long nanos) {
        this.nodes = nodes;
        this.nanos = nanos;
    }

    public static <M> Allowance<M> nodes(long nodes) {
        return new Allowance<>(nodes, NONE);
    }

    /** A time that starts now. */
    public static <M> Allowance<M> time(Duration time) {
        return new Allowance<>(NONE, time.toNanos());
    }

    @Override
    public boolean spend(long count) {
        long total = spent.addAndGet(count);
        if (nodes != NONE) {
            if (total >= nodes) {
                stopped = true;
            }
        } else if ((count != 1 || total % NODES_PER_CLOCK_READING == 0) && System.nanoTime() - started >= nanos) {
            stopped = true;
        }
        return !stopped;
    }

    @Override
    public Optional<Duration> timeLeft() {
        return nanos == NONE
                ? Optional.empty()
                : Optional.of(Duration.ofNanos(stopped ? 0 : Math.max(0, nanos - (System.nanoTime() - started))));
    }

    @Override
    public OptionalLong nodesLeft() {
        return nodes == NONE ? OptionalLong.empty() : OptionalLong.of(stopped ? 0 : Math.max(0, nodes - spent.get()));
    }

    @Override
    public void offer(M move) {
        offered = move;
    }

    @Override
    public void offerProven(M move) {
        offered = move;
        proven = move;
    }

    /** Whether the player reported this move as proven best. */
    public boolean isProven(M move) {
        return Objects.equals(move, proven);
    }

    /** Uses up what is left, from any thread. */
    public void cancel() {
        stopped = true;
    }

    /** The last move offered. */
    public Optional<M> offered() {
        return Optional.ofNullable(offered);
    }

    public long spent() {
        return spent.get();
    }
}
