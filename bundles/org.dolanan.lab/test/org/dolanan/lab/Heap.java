package org.dolanan.lab;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.dolanan.api.option.Option;
import org.dolanan.api.option.Settings;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Game;
import org.dolanan.api.rules.Notation;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Status;
import org.dolanan.api.rules.Step;
import org.dolanan.api.rules.Traits;
import org.dolanan.api.text.Text;

/** Take one to three stones, and whoever takes the last wins. Each stone is a point, and alone a move scores its square. */
public final class Heap implements Game<Heap.State, Integer> {
    static final Option<Integer> STONES = Option.integer("stones", 21, 1, 100_000);
    static final Option<Integer> SEATS = Option.integer("seats", 2, 1, 3);

    /** Taking this many gives another move. */
    static final Option<Integer> AGAIN = Option.integer("again", 0, 0, 3);

    /** The rules throw when this many stones are left. */
    static final Option<Integer> TRAP = Option.integer("trap", 0, 0, 100);

    record State(int stones, int turn, List<Long> scores) {}

    @Override
    public List<Option<?>> options() {
        return List.of(STONES, SEATS, AGAIN, TRAP);
    }

    @Override
    public Rules<State, Integer> rules(Settings settings) {
        return new Taking(settings.get(STONES), settings.get(SEATS), settings.get(AGAIN), settings.get(TRAP));
    }

    private record Taking(int stones, int seats, int again, int trap)
            implements Rules<State, Integer>, Notation<State, Integer> {
        @Override
        public State start(Dice dice) {
            return new State(stones, 0, Collections.nCopies(seats, 0L));
        }

        @Override
        public Traits traits() {
            return Traits.players(seats);
        }

        @Override
        public Status status(State state) {
            long[] scores = state.scores().stream().mapToLong(Long::longValue).toArray();
            return state.stones() == 0 ? Status.won(state.turn(), scores) : Status.turn(state.turn(), scores);
        }

        @Override
        public List<Integer> moves(State state) {
            return List.of(1, 2, 3).subList(0, Math.min(3, state.stones()));
        }

        @Override
        public State apply(State state, Integer taken) {
            if (state.stones() == trap) {
                throw new IllegalStateException("trapped");
            }
            List<Long> scores = new ArrayList<>(state.scores());
            scores.set(state.turn(), scores.get(state.turn()) + (seats == 1 ? taken * taken : taken));
            int left = state.stones() - taken;
            return new State(left, left == 0 || taken == again ? state.turn() : (state.turn() + 1) % seats, scores);
        }

        @Override
        public List<Step<State>> steps(State state, Integer taken) {
            State next = apply(state, taken);
            List<Step<State>> steps =
                    new ArrayList<>(List.of(Step.of("take", next).withCaption(Text.literal("Takes"))));
            if (taken == again) {
                steps.add(Step.of("again", next).withCaption(Text.literal("Again")));
            }
            if (state.scores().get(0) < 50 && next.scores().get(0) >= 50) {
                steps.add(Step.of("mark-passed", next).withCaption(Text.literal("Fifty")));
            }
            steps.add(Step.of("rest", next));
            return steps;
        }

        @Override
        public Notation<State, Integer> notation() {
            return this;
        }

        @Override
        public String formatPosition(State state) {
            return state.stones() + " " + state.turn();
        }

        @Override
        public State parsePosition(String text, Dice dice) {
            String[] words = text.split(" ");
            return new State(Integer.parseInt(words[0]), Integer.parseInt(words[1]), Collections.nCopies(seats, 0L));
        }

        @Override
        public String formatMove(State state, Integer taken) {
            return "-" + taken;
        }

        @Override
        public Integer parseMove(State state, String text) {
            return -Integer.parseInt(text);
        }
    }
}
