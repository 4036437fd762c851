package org.example.template;

import org.dolanan.api.opponent.Opponent;
import org.dolanan.api.opponent.Player;
import org.dolanan.api.opponent.PlayerContext;
import org.dolanan.api.rules.Rules;

/** Plays the move that looks best at once. It asks only the rules, so it works for any state S and move M. */
public final class Greedy<S, M> implements Opponent<S, M> {
    @Override
    public Player<S, M> open(Rules<S, M> rules, PlayerContext context) {
        return (state, budget, dice) -> {
            int seat = rules.status(state).turn();
            // Chance comes from the dice that are given, so that a game can be played again from its seed.
            M best = dice.roller().pick(rules.moves(state));
            double most = rules.evaluate(rules.apply(state, best), seat);
            for (M move : rules.moves(state)) {
                double value = rules.evaluate(rules.apply(state, move), seat);
                if (value > most) {
                    most = value;
                    best = move;
                }
                // A deeper search should do the same: count each node, and stop when told to.
                if (!budget.spend(1)) {
                    break;
                }
            }
            return best;
        };
    }
}
