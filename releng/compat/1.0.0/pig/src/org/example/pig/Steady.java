package org.example.pig;

import java.util.List;
import org.dolanan.api.opponent.Opponent;
import org.dolanan.api.opponent.Player;
import org.dolanan.api.opponent.PlayerContext;
import org.dolanan.api.rules.Rules;

/** Holds at about 21 points: later when it is behind, and sooner when it leads. */
public final class Steady implements Opponent<Table, Move> {
    @Override
    public Player<Table, Move> open(Rules<Table, Move> rules, PlayerContext context) {
        return (table, budget, dice) -> {
            int behind = table.score(1 - table.turn()) - table.score(table.turn());
            Move wanted = table.pot() >= 21 + behind / 8 ? Move.HOLD : Move.ROLL;
            List<Move> legal = rules.moves(table);
            return legal.contains(wanted) ? wanted : legal.get(0);
        };
    }
}
