package org.dolanan.api.opponent;

import java.util.List;
import java.util.Optional;
import org.dolanan.api.rules.Dice;
import org.jspecify.annotations.NonNull;

/**
 * A computer player in one game. It is called by one thread at a time, and may keep tables and plans between calls;
 * but after an undo the next state need not follow from the last, so check that a plan still fits.
 *
 * <p>Every state that it gets is {@linkplain org.dolanan.api.rules.Rules#disguise disguised}, and is not over.
 *
 * @param <S> a state
 * @param <M> a move
 */
public interface Player<S, M> {
    /**
     * A legal move for the seat whose turn it is. With a node budget, the same state and dice must give the same move.
     * In a real-time game this is called on every tick, so most calls should follow a plan.
     */
    M choose(@NonNull S state, Budget<M> budget, Dice dice);

    /** A hint: one move, or the few that belong together, such as the ticks that place a falling piece. */
    default List<M> advise(@NonNull S state, Budget<M> budget, Dice dice) {
        return List.of(choose(state, budget, dice));
    }

    /** The best whole line that it can find, if it is a player that looks for one. */
    default Optional<Solution<M>> solve(@NonNull S state, Budget<M> budget, Dice dice) {
        return Optional.empty();
    }
}
