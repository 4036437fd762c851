package org.dolanan.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.dolanan.api.opponent.Budget;
import org.dolanan.api.opponent.Opponent;
import org.dolanan.api.opponent.Player;
import org.dolanan.api.opponent.PlayerContext;
import org.dolanan.api.opponent.Solution;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Rules;

/** Players of {@link Heap}, good and faulty. */
public final class HeapPlayers {
    private HeapPlayers() {}

    private static int wise(Heap.State state) {
        return state.scores().size() == 1 ? Math.min(3, state.stones()) : Math.max(1, state.stones() % 4);
    }

    private record Solving(Rules<Heap.State, Integer> rules, long exaggeration) implements Player<Heap.State, Integer> {
        @Override
        public Integer choose(Heap.State state, Budget<Integer> budget, Dice dice) {
            return wise(state);
        }

        @Override
        public Optional<Solution<Integer>> solve(Heap.State start, Budget<Integer> budget, Dice dice) {
            List<Integer> line = new ArrayList<>();
            Heap.State state = start;
            while (state.stones() > 0) {
                line.add(wise(state));
                state = rules.apply(state, wise(state));
            }
            return Optional.of(Solution.of(line, rules.status(state).margin(0) + exaggeration)
                    .proven());
        }
    }

    /** Leaves a multiple of four. */
    public static final class Sage implements Opponent<Heap.State, Integer> {
        @Override
        public Player<Heap.State, Integer> open(Rules<Heap.State, Integer> rules, PlayerContext context) {
            return new Solving(rules, 0);
        }
    }

    /** Plays as well, but claims a point too many. */
    public static final class Liar implements Opponent<Heap.State, Integer> {
        @Override
        public Player<Heap.State, Integer> open(Rules<Heap.State, Integer> rules, PlayerContext context) {
            return new Solving(rules, 1);
        }
    }

    /** Plays at random, and looks for no lines. */
    public static final class Drifter implements Opponent<Heap.State, Integer> {
        @Override
        public Player<Heap.State, Integer> open(Rules<Heap.State, Integer> rules, PlayerContext context) {
            return (state, budget, dice) -> dice.roller().pick(rules.moves(state));
        }
    }

    /** Offers one stone, and then takes nine. */
    public static final class Cheat implements Opponent<Heap.State, Integer> {
        @Override
        public Player<Heap.State, Integer> open(Rules<Heap.State, Integer> rules, PlayerContext context) {
            return new Player<>() {
                @Override
                public Integer choose(Heap.State state, Budget<Integer> budget, Dice dice) {
                    budget.offer(1);
                    return 9;
                }

                @Override
                public Optional<Solution<Integer>> solve(Heap.State state, Budget<Integer> budget, Dice dice) {
                    return Optional.of(Solution.of(List.of(1, 9), 0));
                }
            };
        }
    }

    /** Throws. */
    public static final class Crasher implements Opponent<Heap.State, Integer> {
        @Override
        public Player<Heap.State, Integer> open(Rules<Heap.State, Integer> rules, PlayerContext context) {
            return (state, budget, dice) -> {
                throw new StackOverflowError();
            };
        }
    }

    /** Offers two stones, and then waits until it is interrupted. */
    public static final class Sleeper implements Opponent<Heap.State, Integer> {
        @Override
        public Player<Heap.State, Integer> open(Rules<Heap.State, Integer> rules, PlayerContext context) {
            return (state, budget, dice) -> {
                budget.offer(2);
                while (!Thread.currentThread().isInterrupted()) {
                    LockSupport.park();
                }
                return 1;
            };
        }
    }
}
