package org.dolanan.game.popstar.internal;

import java.util.List;
import java.util.Optional;
import org.dolanan.api.opponent.Budget;
import org.dolanan.api.opponent.Opponent;
import org.dolanan.api.opponent.Player;
import org.dolanan.api.opponent.PlayerContext;
import org.dolanan.api.opponent.Solution;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Square;
import org.dolanan.game.popstar.state.Position;

/** Plans a whole board, and goes on improving that plan from move to move. */
public final class Planner implements Opponent<Position, Square> {
    @Override
    public Player<Position, Square> open(Rules<Position, Square> rules, PlayerContext context) {
        return new Planning();
    }

    private static final class Planning implements Player<Position, Square> {
        private List<LineSearch.Pop> plan = List.of();

        @Override
        public Square choose(Position position, Budget<Square> budget, Dice dice) {
            Run run = Run.of(position);
            boolean fits = plan.size() > 1 && plan.get(1).sky().equals(run.sky());
            LineSearch search = new LineSearch(run, budget, dice);
            search.improve(fits ? plan.subList(1, plan.size()) : List.of());
            plan = search.line();
            return plan.get(0).square();
        }

        @Override
        public Optional<Solution<Square>> solve(Position position, Budget<Square> budget, Dice dice) {
            Run run = Run.of(position);
            LineSearch search = new LineSearch(run, budget, dice);
            search.improve(List.of());
            Solution<Square> found = Solution.of(
                    search.line().stream().map(LineSearch.Pop::square).toList(), run.score() + search.gain());
            return Optional.of(search.isExact() && run.level() == run.levels() ? found.proven() : found);
        }
    }
}
