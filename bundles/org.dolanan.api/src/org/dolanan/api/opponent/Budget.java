package org.dolanan.api.opponent;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.NonNull;

/**
 * How much a player may think: a time, or a count of nodes for repeatable runs. Only the host implements this, and any
 * thread may call it.
 *
 * @param <M> a move
 */
public interface Budget<M> {
    /**
     * Counts work done, and says whether to go on. It is false for good once the budget is used up or the host has
     * cancelled. A node is about one call of {@code apply}. The call is cheap enough for every node; make it at least
     * every few milliseconds.
     */
    boolean spend(long nodes);

    /** The time left, if the budget is a time. */
    Optional<Duration> timeLeft();

    /** The nodes left, if the budget is a count. */
    OptionalLong nodesLeft();

    /** Reports the best move so far, which the host plays if the player overruns. */
    void offer(@NonNull M move);

    /** Reports a move that is proven best. Only such a move is called optimal in a hint. */
    default void offerProven(@NonNull M move) {
        offer(move);
    }
}
