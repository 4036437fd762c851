package org.dolanan.game.slide.internal.solver;

import java.util.List;
import java.util.Optional;
import org.dolanan.api.opponent.Budget;
import org.dolanan.api.opponent.Opponent;
import org.dolanan.api.opponent.Player;
import org.dolanan.api.opponent.PlayerContext;
import org.dolanan.api.opponent.Solution;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Rules;
import org.dolanan.game.slide.Board;

/** The sliding puzzle's computer player. */
public final class Solver implements Opponent<Board, Integer> {
    @Override
    public Player<Board, Integer> open(Rules<Board, Integer> rules, PlayerContext context) {
        Guide guide = new Guide();
        return new Player<Board, Integer>() {
            /** The move never depends on the budget: two budgets' plans could undo each other's moves for ever. */
            @Override
            public Integer choose(Board board, Budget<Integer> budget, Dice dice) {
                Integer tile = guide.next(board).get(0);
                budget.offer(tile);
                budget.spend(1);
                return tile;
            }

            @Override
            public Optional<Solution<Integer>> solve(Board board, Budget<Integer> budget, Dice dice) {
                List<Integer> known = guide.line(board);
                Solution<Integer> solution = Solution.of(known, known.size());
                if (Guide.isShortest(board, known)) {
                    return Optional.of(solution.proven());
                }
                budget.offer(known.get(0));
                ShortestSearch search = new ShortestSearch(board, budget::spend);
                List<Integer> best = search.within(known.size() - 1).orElse(known);
                return Optional.of(
                        search.wasStopped()
                                ? solution
                                : Solution.of(best, best.size()).proven());
            }
        };
    }
}
