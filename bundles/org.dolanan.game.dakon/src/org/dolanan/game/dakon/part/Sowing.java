package org.dolanan.game.dakon.part;

import org.dolanan.game.dakon.state.Board;
import org.dolanan.game.dakon.state.Memory;
import org.jspecify.annotations.NonNull;

/** A move in progress, which a rule may change. It is valid only during the hook's call. Only Dakon implements this. */
public interface Sowing extends Board {
    /** The seat whose hand is sowing. */
    int mover();

    /** Whether the mover's hand has come round into its own row again at some time in this round. */
    boolean hasBeenRound();

    /**
     * Moves all the seeds of some pits to a seat's store. If they hold none, nothing happens and nothing is shown.
     *
     * @throws IllegalArgumentException if a cell is a store
     */
    void capture(Event event, int taker, int... cells);

    /** Replaces the value that the rule keeps. */
    <T> void remember(Memory<T> memory, @NonNull T value);

    /** Shows something that moved no seeds, such as a claim on a pit. */
    void announce(Event event, int cell);
}
