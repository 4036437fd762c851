package org.dolanan.opponents.internal;

import java.util.List;
import java.util.Optional;
import org.dolanan.api.opponent.Budget;
import org.dolanan.api.opponent.Opponent;
import org.dolanan.api.opponent.Player;
import org.dolanan.api.opponent.PlayerContext;
import org.dolanan.api.opponent.Solution;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Traits;
import org.jspecify.annotations.NonNull;

/** Searches any game of two players without chance. */
public final class AlphaBetaOpponent<S, M> implements Opponent<S, M> {
    @Override
    public Player<S, M> open(Rules<S, M> rules, PlayerContext context) {
        return new Player<S, M>() {
            @Override
            public M choose(@NonNull S state, Budget<M> budget, Dice dice) {
                List<M> moves = rules.moves(state);
                if (moves.size() == 1) {
                    return moves.get(0);
                }
                return new AlphaBeta<S, M>(rules, Goal.WIN, budget)
                        .deepen(state, dice)
                        .line()
                        .get(0);
            }

            @Override
            public Optional<Solution<M>> solve(@NonNull S state, Budget<M> budget, Dice dice) {
                AlphaBeta.Result<M> result = new AlphaBeta<S, M>(rules, Goal.MARGIN, budget).deepen(state, dice);
                long margin = Math.round((double) result.value() / Goal.POINT);
                Solution<M> solution =
                        Solution.of(result.line(), rules.status(state).turn() == 0 ? margin : -margin);
                Traits traits = rules.traits();
                boolean inFullView = !traits.hasChance() && !traits.hasSecrets();
                return Optional.of(result.solved() && inFullView ? solution.proven() : solution);
            }
        };
    }
}
