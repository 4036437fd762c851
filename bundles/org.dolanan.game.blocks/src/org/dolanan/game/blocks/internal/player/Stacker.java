package org.dolanan.game.blocks.internal.player;

import org.dolanan.api.opponent.Budget;
import org.dolanan.api.opponent.Opponent;
import org.dolanan.api.opponent.Player;
import org.dolanan.api.opponent.PlayerContext;
import org.dolanan.api.rules.Rules;
import org.dolanan.game.blocks.Piece;
import org.dolanan.game.blocks.Placement;
import org.dolanan.game.blocks.Position;
import org.dolanan.game.blocks.Shape;
import org.dolanan.game.blocks.Well;
import org.dolanan.game.blocks.internal.rules.ClockRules;
import org.dolanan.game.blocks.internal.rules.State;

/** The computer player. It looks at each place for one piece, whatever its budget. */
public final class Stacker implements Opponent<State, Object> {
    @Override
    public Player<State, Object> open(Rules<State, Object> rules, PlayerContext context) {
        Rules<State, ?> either = rules;
        if (either instanceof ClockRules clockRules) {
            return new Pilot(clockRules);
        }
        Judge judge = new Judge();
        return (state, budget, dice) -> place(judge, state, budget);
    }

    private static Placement place(Judge judge, Position position, Budget<Object> budget) {
        Well well = position.well();
        Shape shape = position.piece().shape();
        judge.look(well);
        Placement best = new Placement(0, 0);
        double bestWorth = Double.NEGATIVE_INFINITY;
        int tried = 0;
        for (int turn = 0; turn < shape.distinctTurns(); turn++) {
            for (int column = 0; column + shape.width(turn) <= well.width(); column++, tried++) {
                Piece piece = judge.dropped(shape, turn, column);
                double worth = piece.row() + piece.height() > well.height() ? bestWorth : judge.worth(piece);
                if (worth > bestWorth) {
                    bestWorth = worth;
                    best = new Placement(turn, column);
                }
            }
        }
        budget.spend(tried);
        return best;
    }
}
