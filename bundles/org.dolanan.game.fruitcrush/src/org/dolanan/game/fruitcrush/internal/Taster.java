package org.dolanan.game.fruitcrush.internal;

import java.util.List;
import org.dolanan.api.opponent.Budget;
import org.dolanan.api.opponent.Opponent;
import org.dolanan.api.opponent.Player;
import org.dolanan.api.opponent.PlayerContext;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Rules;
import org.dolanan.game.fruitcrush.state.Position;
import org.dolanan.game.fruitcrush.state.Swap;

/** Tries every swap against the same imagined refills, round after round, and plays the best on average. */
public final class Taster implements Opponent<Position, Swap> {
    /** Past this many refills the averages no longer move. */
    private static final int MOST_ROUNDS = 1000;

    @Override
    public Player<Position, Swap> open(Rules<Position, Swap> rules, PlayerContext context) {
        return (position, budget, dice) -> choose(rules, position, budget, dice.roller());
    }

    private static Swap choose(
            Rules<Position, Swap> rules, Position position, Budget<Swap> budget, Dice.Roller roller) {
        List<Swap> swaps = rules.moves(position);
        double[] totals = new double[swaps.size()];
        int best = 0;
        for (int round = 0; round < MOST_ROUNDS && swaps.size() > 1; round++) {
            Position imagined = rules.disguise(position, 0, roller.split());
            int leader = 0;
            for (int index = 0; index < totals.length; index++) {
                totals[index] += rules.evaluate(rules.apply(imagined, swaps.get(index)), 0);
                leader = totals[index] > totals[leader] ? index : leader;
                if (!budget.spend(1)) {
                    return swaps.get(round == 0 ? leader : best);
                }
            }
            best = leader;
            budget.offer(swaps.get(best));
        }
        return swaps.get(best);
    }
}
