package org.dolanan.opponents.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.dolanan.api.opponent.Evaluation;
import org.dolanan.api.opponent.Player;
import org.dolanan.api.rules.Bounds;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Status;
import org.jspecify.annotations.NonNull;
import org.jspecify.annotations.Nullable;

/**
 * One principal-variation search with iterative deepening. A value belongs to the seat that is to move, and changes
 * sign only when the turn passes, so extra turns need nothing more. Several may share a table: they try
 * moves in different orders, and so fill it for one another.
 */
final class AlphaBeta<S, M> {
    static final int MAX_DEPTH = 256;

    /** Nearer the horizon, sorting moves by their evaluation costs more than it saves. */
    private static final int SORTING_DEPTH = 4;

    private static final int REMEMBERED_MOVES = 64;

    /** The best line, which is never empty, its value for the seat that starts it, and the depth that found it. */
    record Result<M>(List<M> line, long value, int depth, boolean solved) {}

    private record Line<M>(M move, @Nullable Line<M> rest) {
        List<M> toList() {
            List<M> moves = new ArrayList<>();
            for (Line<M> link = this; link != null; link = link.rest()) {
                moves.add(link.move());
            }
            return moves;
        }
    }

    private final Rules<S, M> rules;
    private final Goal goal;
    private final Evaluation<S> evaluation;
    private final BudgetMeter meter;
    private final int thread;
    private final TranspositionTable table;
    /** For each seat, how much work each move has saved by refuting another, by a hash of the move. */
    private final int[][] refutations = new int[2][REMEMBERED_MOVES];

    private boolean stopped;

    /** Whether the value just returned rests on an evaluation. */
    private boolean guessed;

    /** The line behind the value just returned, if it lay within its window. */
    private @Nullable Line<M> line;

    AlphaBeta(
            Rules<S, M> rules,
            Evaluation<S> evaluation,
            Goal goal,
            BudgetMeter meter,
            TranspositionTable table,
            int thread) {
        this.rules = rules;
        this.goal = goal;
        this.evaluation = evaluation;
        this.meter = meter;
        this.table = table;
        this.thread = thread;
    }

    /** Searches ever deeper, until the budget is spent or more depth can change nothing. */
    Result<M> deepen(@NonNull S state, Dice dice, Consumer<M> offers) {
        List<M> moves = rules.moves(state);
        int seat = rules.status(state).turn();
        int[] order = IntStream.range(0, moves.size()).toArray();
        dice.roller().shuffle(order);
        Result<M> result = new Result<>(List.of(moves.get(order[0])), guess(state, seat), 0, false);
        offers.accept(moves.get(order[0]));
        for (int depth = 1; depth <= MAX_DEPTH; depth++) {
            long best = -Goal.INFINITE;
            boolean anyGuess = false;
            for (int i = 0; i < order.length; i++) {
                M move = moves.get(order[i]);
                long value = tryMove(state, move, seat, depth, 0, best, Goal.INFINITE, i == 0);
                if (stopped) {
                    return result;
                }
                anyGuess |= guessed;
                if (value > best) {
                    best = value;
                    result = new Result<>(new Line<M>(move, line).toList(), value, depth, false);
                    offers.accept(move);
                    promote(order, i);
                }
            }
            if (!anyGuess || Goal.isDecided(best, depth)) {
                return new Result<>(result.line(), best, depth, !anyGuess);
            }
        }
        return result;
    }

    /** A move's value for its mover. Any but the first is expected to be no better, which a narrow window can show. */
    private long tryMove(@NonNull S state, M move, int seat, int depth, int ply, long alpha, long beta, boolean first) {
        if (!spend()) {
            return 0;
        }
        S next = rules.apply(state, Objects.requireNonNull(move));
        Status status = rules.status(Objects.requireNonNull(next));
        if (status.isOver() || depth == 1) {
            guessed = !status.isOver();
            line = null;
            return guessed ? guess(next, seat) : goal.ofEnd(status, seat, ply + 1);
        }
        int turn = status.turn();
        if (!first && beta > alpha + 1) {
            long value = valueFor(seat, next, turn, depth - 1, ply + 1, alpha, alpha + 1);
            if (stopped || value <= alpha || value >= beta) {
                return value;
            }
        }
        return valueFor(seat, next, turn, depth - 1, ply + 1, alpha, beta);
    }

    private long valueFor(int seat, @NonNull S state, int turn, int depth, int ply, long alpha, long beta) {
        return turn == seat
                ? search(state, turn, depth, ply, alpha, beta)
                : -search(state, turn, depth, ply, -beta, -alpha);
    }

    private long search(@NonNull S state, int seat, int depth, int ply, long alpha, long beta) {
        // A wide window is never cut short, so that the best line comes out whole.
        boolean narrow = beta == alpha + 1;
        if (narrow && goal != Goal.WIN) {
            Bounds bounds = rules.bounds(state);
            long least = seat == 0 ? goal.ofBound(bounds.least()) : -goal.ofBound(bounds.greatest());
            long greatest = seat == 0 ? goal.ofBound(bounds.greatest()) : -goal.ofBound(bounds.least());
            if (least >= beta || greatest <= alpha) {
                guessed = false;
                return least >= beta ? least : greatest;
            }
        }
        long key = rules.key(state);
        TranspositionTable.Entry known = table.find(key, ply);
        boolean history = rules.hasHistory(state);
        if (narrow && known != null && known.cuts(depth, alpha, beta) && !(history && goal != Goal.WIN)) {
            guessed = history || known.depth() != TranspositionTable.SOLVED;
            return known.value();
        }
        List<M> moves = rules.moves(state);
        int[] order = order(state, moves, seat, depth, known == null ? -1 : known.move());
        long best = -Goal.INFINITE;
        int bestMove = order[0];
        Line<M> bestLine = null;
        boolean anyGuess = false;
        for (int i = 0; i < order.length && best < beta; i++) {
            M move = moves.get(order[i]);
            long value = tryMove(state, move, seat, depth, ply, Math.max(alpha, best), beta, i == 0);
            if (stopped) {
                return 0;
            }
            // A refutation stands alone, whatever was guessed about the moves before it.
            anyGuess = guessed || anyGuess && value < beta;
            if (value > best) {
                best = value;
                bestMove = order[i];
                bestLine = narrow ? null : new Line<M>(move, line);
            }
        }
        if (best >= beta) {
            refutations[seat][slot(moves.get(bestMove))] += Math.min(depth, 16);
        }
        table.put(key, anyGuess || history ? depth : TranspositionTable.SOLVED, ply, bestMove, best, alpha, beta);
        guessed = anyGuess;
        line = bestLine;
        return best;
    }

    /** The places of the moves, likeliest first: the one that was best before, then by evaluation or, near the horizon, as the rules say. */
    private int[] order(@NonNull S state, List<M> moves, int seat, int depth, int known) {
        int[] order = new int[moves.size()];
        Arrays.setAll(order, i -> i);
        if (depth >= SORTING_DEPTH && order.length > 1) {
            long[] promise = new long[order.length];
            for (int i = 0; i < order.length && spend(); i++) {
                S next = rules.apply(state, Objects.requireNonNull(moves.get(i)));
                Status status = rules.status(Objects.requireNonNull(next));
                promise[i] = status.isOver()
                        ? goal.ofEnd(status, seat, 0)
                        : guess(next, seat) + (status.turn() == seat ? Goal.INFINITE / 8 : 0);
                sortIn(order, promise, i);
            }
        } else {
            int[] saved = refutations[seat];
            long[] promise = new long[order.length];
            for (int i = 0; i < order.length; i++) {
                M move = Objects.requireNonNull(moves.get(i));
                promise[i] = ((long) rules.promise(state, move) << Integer.SIZE) + saved[slot(move)];
                sortIn(order, promise, i);
            }
        }
        for (int i = 1; i < order.length; i++) {
            if (order[i] == known) {
                promote(order, i);
            }
        }
        if (thread > 0 && depth >= SORTING_DEPTH && order.length > 2) {
            // Once the first move has failed to refute, all must be searched, so each thread starts with another.
            int other = 1 + (thread + depth) % (order.length - 1);
            int held = order[1];
            order[1] = order[other];
            order[other] = held;
        }
        return order;
    }

    /** Moves the move in a place ahead of those before it that promise less. */
    private static void sortIn(int[] order, long[] promise, int place) {
        for (int j = place; j > 0 && promise[order[j - 1]] < promise[place]; j--) {
            order[j] = order[j - 1];
            order[j - 1] = place;
        }
    }

    private boolean spend() {
        stopped = !meter.tick();
        return !stopped;
    }

    private static void promote(int[] order, int place) {
        int move = order[place];
        System.arraycopy(order, 0, order, 1, place);
        order[0] = move;
    }

    private int slot(M move) {
        return Objects.hashCode(move) & REMEMBERED_MOVES - 1;
    }

    /** The value of an unfinished state. One whose bounds already name the winner outranks any that is open. */
    private long guess(@NonNull S state, int seat) {
        double value = evaluation.of(state, seat);
        if (goal == Goal.WIN) {
            Bounds bounds = rules.bounds(state);
            double sure = bounds.least() > 0 ? Player.DECIDED : bounds.greatest() < 0 ? -Player.DECIDED : 0;
            value += seat == 0 ? sure : -sure;
        }
        return Goal.ofScore(value);
    }

    /** The values of some states for a seat, in points, all from the deepest search that the budget lets them all have. */
    double[] rate(List<@NonNull S> states, int seat) {
        long[] values = new long[states.size()];
        for (int index = 0; index < values.length; index++) {
            Status status = rules.status(states.get(index));
            values[index] = status.isOver() ? goal.ofEnd(status, seat, 1) : guess(states.get(index), seat);
        }
        boolean open = true;
        for (int depth = 1; depth < MAX_DEPTH && open && !stopped; depth++) {
            long[] deeper = values.clone();
            open = false;
            for (int index = 0; index < deeper.length && spend(); index++) {
                int turn = rules.status(states.get(index)).turn();
                if (turn >= 0 && !Goal.isDecided(values[index], depth)) {
                    deeper[index] = valueFor(seat, states.get(index), turn, depth, 1, -Goal.INFINITE, Goal.INFINITE);
                    open |= guessed;
                }
            }
            values = stopped ? values : deeper;
        }
        return LongStream.of(values).mapToDouble(Goal::points).toArray();
    }

    /** Whether the mover's value is above a mark, if that can be proven. */
    Optional<Boolean> exceeds(@NonNull S state, long mark) {
        int seat = rules.status(state).turn();
        for (int depth = 2; depth <= MAX_DEPTH; depth += 1 + depth / 4) {
            long value = search(state, seat, depth, 0, mark, mark + 1);
            if (stopped || !guessed) {
                return stopped ? Optional.empty() : Optional.of(value > mark);
            }
        }
        return Optional.empty();
    }
}
