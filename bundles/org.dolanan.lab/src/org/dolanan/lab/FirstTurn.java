package org.dolanan.lab;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.dolanan.api.rules.Bounds;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Status;
import org.jspecify.annotations.Nullable;

/**
 * Whether the first player can decide the game before anyone else has moved.
 *
 * @param win the moves that do it, or none
 * @param certain whether the search was complete: a win is then the shortest, and no win means that there is none
 */
public record FirstTurn(List<String> win, boolean certain) {
    static final FirstTurn NOT_SEARCHED = new FirstTurn(List.of(), false);

    /** A narrow search finds a win at once where there are many; a wide one finds the shortest, or shows there is none. */
    private static final List<Integer> WIDTHS = List.of(64, 1000, 20_000);

    private static final int LONGEST_TURN = 500;

    /**
     * Searches the first player's unbroken run of moves, breadth first, for a state that is won or whose bounds leave
     * no other result. This runs the game's code.
     *
     * @param goesOn asked before each state is expanded
     */
    static FirstTurn search(Rules<Object, Object> rules, Object start, BooleanSupplier goesOn) {
        FirstTurn best = NOT_SEARCHED;
        for (int width : WIDTHS) {
            FirstTurn found = new Pass(rules, rules.status(start).turn(), goesOn).run(start, width);
            if (found.certain) {
                return found;
            }
            best = best.win.isEmpty() || !found.win.isEmpty() && found.win.size() < best.win.size() ? found : best;
        }
        return best;
    }

    private record Step(@Nullable Step before, Object move, Object state, double promise) {}

    private record Pass(Rules<Object, Object> rules, int seat, BooleanSupplier goesOn) {
        FirstTurn run(Object start, int width) {
            Set<Long> seen = new HashSet<>();
            List<Step> layer = List.of(new Step(null, "", start, 0));
            boolean whole = true;
            for (int length = 0; !layer.isEmpty(); length++) {
                List<Step> next = new ArrayList<>();
                boolean pruned = false;
                for (Step step : layer) {
                    if (length == LONGEST_TURN || !goesOn.getAsBoolean()) {
                        return NOT_SEARCHED;
                    }
                    for (Object move : rules.moves(step.state())) {
                        Object state = rules.apply(step.state(), move);
                        Status status = rules.status(state);
                        if (isWon(state, status)) {
                            return new FirstTurn(line(new Step(step, move, state, 0)), whole);
                        }
                        if (status.turn() == seat && seen.add(rules.key(state))) {
                            next.add(new Step(step, move, state, rules.evaluate(state, seat)));
                        }
                    }
                    pruned |= next.size() > 2 * width && prune(next, width);
                }
                whole &= !prune(next, width) && !pruned;
                layer = next;
            }
            return new FirstTurn(List.of(), whole);
        }

        private static boolean prune(List<Step> steps, int width) {
            if (steps.size() <= width) {
                return false;
            }
            steps.sort(Comparator.comparingDouble(step -> -step.promise()));
            steps.subList(width, steps.size()).clear();
            return true;
        }

        private boolean isWon(Object state, Status status) {
            if (status.isOver()) {
                return status.winners().contains(seat);
            }
            Bounds bounds = rules.bounds(state);
            return seat == 0 ? bounds.least() > 0 : status.seats() == 2 && bounds.greatest() < 0;
        }

        private List<String> line(Step last) {
            List<String> moves = new ArrayList<>();
            Step step = last;
            for (Step before = step.before(); before != null; step = before, before = step.before()) {
                moves.add(0, rules.notation().formatMove(before.state(), step.move()));
            }
            return List.copyOf(moves);
        }
    }
}
