package org.dolanan.opponents.internal;

import java.util.List;
import org.dolanan.api.rules.Bounds;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Notation;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Status;

/**
 * A random game on a graph. Each room has doors to later rooms; a door gives points and may give another turn. Paths of
 * different lengths meet in the same state, which is what a transposition table can get wrong.
 */
final class GraphGame implements Rules<GraphGame.State, Integer> {
    record State(int room, int turn, int margin) {}

    private static final int MOST_POINTS = 2;

    private final long seed;
    private final int rooms;
    private final List<Integer> doors;
    private long applied;
    private int advice;

    GraphGame(long seed, int rooms) {
        this(seed, rooms, List.of(0, 1, 2));
    }

    GraphGame(long seed, int rooms, List<Integer> doors) {
        this.doors = doors;
        this.seed = seed;
        this.rooms = rooms;
    }

    long applied() {
        return applied;
    }

    @Override
    public State start(Dice dice) {
        return new State(0, dice.roller().below(2), 0);
    }

    @Override
    public Status status(State state) {
        if (state.room() < rooms) {
            return Status.turn(state.turn(), state.margin(), 0);
        }
        return state.margin() == 0 ? Status.ended(0, 0) : Status.won(state.margin() > 0 ? 0 : 1, state.margin(), 0);
    }

    @Override
    public List<Integer> moves(State state) {
        return state.room() < rooms ? doors : List.of();
    }

    @Override
    public State apply(State state, Integer door) {
        applied++;
        Dice.Roller roller =
                Dice.seeded(Dice.mix(seed) + state.room() * 3L + door).roller();
        int points = roller.below(MOST_POINTS + 1) * (state.turn() == 0 ? 1 : -1);
        int turn = roller.below(4) == 0 ? state.turn() : 1 - state.turn();
        return new State(state.room() + 1 + roller.below(3), turn, state.margin() + points);
    }

    @Override
    public int promise(State state, Integer door) {
        int gain = (apply(state, door).margin() - state.margin()) * (state.turn() == 0 ? 1 : -1);
        applied--;
        return advice * gain;
    }

    /** With 1 it calls the moves that gain most promising, and with -1 those that gain least. */
    GraphGame advising(int sign) {
        advice = sign;
        return this;
    }

    @Override
    public Bounds bounds(State state) {
        long open = (long) (rooms - state.room()) * MOST_POINTS;
        return Bounds.between(state.margin() - open, state.margin() + open);
    }

    @Override
    public long key(State state) {
        return ((long) state.margin() << 32) + state.room() * 2L + state.turn();
    }

    @Override
    public Notation<State, Integer> notation() {
        throw new UnsupportedOperationException("A player has no need of notation");
    }
}
