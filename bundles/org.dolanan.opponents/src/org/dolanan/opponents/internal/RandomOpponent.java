package org.dolanan.opponents.internal;

import org.dolanan.api.opponent.Opponent;
import org.dolanan.api.opponent.Player;
import org.dolanan.api.opponent.PlayerContext;
import org.dolanan.api.rules.Rules;

/** Plays each legal move with the same chance. */
public final class RandomOpponent<S, M> implements Opponent<S, M> {
    @Override
    public Player<S, M> open(Rules<S, M> rules, PlayerContext context) {
        return (state, budget, dice) -> dice.roller().pick(rules.moves(state));
    }
}
