package org.dolanan.game.dakon.internal.search;

import org.dolanan.api.opponent.Opponent;
import org.dolanan.api.opponent.Player;
import org.dolanan.api.opponent.PlayerContext;
import org.dolanan.api.rules.Rules;
import org.dolanan.game.dakon.state.Position;

/** Alpha-beta with iterative deepening, on Dakon's evaluation. */
public final class DakonSearch implements Opponent<Position, Integer> {
    @Override
    public Player<Position, Integer> open(Rules<Position, Integer> rules, PlayerContext context) {
        return (position, budget, dice) -> new Search(rules, budget, position.turn()).choose(position, dice);
    }
}
