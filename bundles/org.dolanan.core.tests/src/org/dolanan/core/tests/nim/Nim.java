package org.dolanan.core.tests.nim;

import java.util.List;
import org.dolanan.api.option.Option;
import org.dolanan.api.option.Settings;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Game;
import org.dolanan.api.rules.Notation;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Status;

/** Take one or two sticks; whoever takes the last wins. A state is twice the sticks, plus the seat to move. */
public final class Nim implements Game<Integer, Integer> {
    private static final Option<Integer> STICKS = Option.integer("sticks", 21, 1, 99);

    @Override
    public List<Option<?>> options() {
        return List.of(STICKS);
    }

    @Override
    public Rules<Integer, Integer> rules(Settings settings) {
        return new Heap(settings.get(STICKS));
    }

    private record Heap(int sticks) implements Rules<Integer, Integer>, Notation<Integer, Integer> {
        @Override
        public Integer start(Dice dice) {
            return sticks * 2;
        }

        @Override
        public Status status(Integer state) {
            return state < 2 ? Status.won(1 - state, 0, 0) : Status.turn(state % 2, 0, 0);
        }

        @Override
        public List<Integer> moves(Integer state) {
            return List.of(1, 2).subList(0, Math.min(2, state / 2));
        }

        @Override
        public Integer apply(Integer state, Integer move) {
            return (state - move * 2) ^ 1;
        }

        @Override
        public Notation<Integer, Integer> notation() {
            return this;
        }

        @Override
        public String formatPosition(Integer state) {
            return state.toString();
        }

        @Override
        public Integer parsePosition(String text, Dice dice) {
            return Integer.valueOf(text);
        }

        @Override
        public String formatMove(Integer state, Integer move) {
            return move.toString();
        }

        @Override
        public Integer parseMove(Integer state, String text) {
            return Integer.valueOf(text);
        }
    }
}
