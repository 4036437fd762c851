package org.dolanan.game.dakon.internal.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.dolanan.api.opponent.Budget;
import org.dolanan.api.rules.Bounds;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Status;
import org.dolanan.game.dakon.state.Position;

/** One decision. Values are always the chooser's, so an extra turn is only a node where the same side goes on. */
final class Search {
    private static final double WIN = 10_000;
    private static final int DEEPEST = 100;
    private static final int GUESSES = 24;

    private record Child(Position position, double value) {}

    private final Rules<Position, Integer> rules;
    private final Budget<Integer> budget;
    private final int seat;
    private boolean spent;
    private boolean reachedHorizon;

    Search(Rules<Position, Integer> rules, Budget<Integer> budget, int seat) {
        this.rules = rules;
        this.budget = budget;
        this.seat = seat;
    }

    Integer choose(Position position, Dice dice) {
        Dice.Roller roller = dice.roller();
        int[] pits = rules.moves(position).stream().mapToInt(Integer::intValue).toArray();
        roller.shuffle(pits);
        List<Position> worlds = worlds(position, roller);
        reachedHorizon = true;
        for (int depth = 1; depth <= DEEPEST && pits.length > 1 && reachedHorizon && !spent; depth++) {
            reachedHorizon = false;
            deepen(worlds, pits, depth);
            budget.offer(pits[0]);
        }
        return pits[0];
    }

    /** The positions that this may really be: one, or one for each guess at the other player's secret choice. */
    private List<Position> worlds(Position position, Dice.Roller roller) {
        return rules.hidesLastMove(position)
                ? Stream.generate(() -> rules.disguise(position, seat, roller.split()))
                        .limit(GUESSES)
                        .distinct()
                        .toList()
                : List.of(position);
    }

    /** Brings the best pit to the front. The best so far is tried first, so an unfinished pass still counts. */
    private void deepen(List<Position> worlds, int[] pits, int depth) {
        double best = Double.NEGATIVE_INFINITY;
        for (int index = 0; index < pits.length; index++) {
            int pit = pits[index];
            double floor = worlds.size() == 1 ? best : Double.NEGATIVE_INFINITY;
            double total = 0;
            for (Position world : worlds) {
                total += value(child(world, pit), depth - 1, floor, Double.POSITIVE_INFINITY);
            }
            if (spent) {
                return;
            }
            if (total > best) {
                best = total;
                System.arraycopy(pits, 0, pits, 1, index);
                pits[0] = pit;
            }
        }
    }

    private double value(Child node, int depth, double floor, double ceiling) {
        Position position = node.position();
        if (position.turn() < 0) {
            return node.value();
        }
        if (depth == 0 || spent) {
            reachedHorizon = true;
            return node.value();
        }
        boolean mine = position.turn() == seat;
        double alpha = floor;
        double beta = ceiling;
        List<Integer> pits = rules.moves(position);
        List<Child> ordered = depth > 1 ? ordered(position, pits, mine) : List.of();
        for (int index = 0; index < pits.size() && alpha < beta; index++) {
            Child next = depth > 1 ? ordered.get(index) : child(position, pits.get(index));
            double value = value(next, depth - 1, alpha, beta);
            if (mine) {
                alpha = Math.max(alpha, value);
            } else {
                beta = Math.min(beta, value);
            }
        }
        return mine ? alpha : beta;
    }

    private List<Child> ordered(Position position, List<Integer> pits, boolean mine) {
        List<Child> children = new ArrayList<>(pits.size());
        pits.forEach(pit -> children.add(child(position, pit)));
        children.sort(Comparator.comparingDouble(child -> mine ? -child.value() : child.value()));
        return children;
    }

    private Child child(Position position, Integer pit) {
        spent |= !budget.spend(1);
        Position next = rules.apply(position, pit);
        if (next.turn() >= 0) {
            return new Child(next, rules.evaluate(next, seat) + certainty(next));
        }
        Status status = rules.status(next);
        double result = status.winners().isEmpty() ? 0 : status.winners().contains(seat) ? WIN : -WIN;
        return new Child(next, result + status.margin(seat));
    }

    /** A majority that cannot be lost is as good as a win. */
    private double certainty(Position position) {
        Bounds bounds = rules.bounds(position);
        double forFirst = bounds.least() > 0 ? WIN : bounds.greatest() < 0 ? -WIN : 0;
        return seat == 0 ? forFirst : -forFirst;
    }
}
