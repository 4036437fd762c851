package org.dolanan.core.player;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import org.dolanan.api.rules.Dice;
import org.dolanan.core.fault.GuardedRules;

/** Picks a move by values that are each a little wrong, as a weaker player's would be. */
final class Misjudgement {
    private static final int POSITIONS = 100;

    /** How many usual differences a forced win or loss seems to be worth, so that one is seldom overlooked. */
    private static final double SURE = 6;

    /** The usual difference between the moves of a position, in which errors are measured. */
    private final double spread;

    /** Measures the spread on the positions of seeded random games. */
    Misjudgement(GuardedRules rules) {
        Dice.Roller dice = Dice.seeded(1).roller();
        Object state = rules.start(dice.split());
        DoubleSummaryStatistics deviations = new DoubleSummaryStatistics();
        for (int position = 0; position < POSITIONS && !rules.status(state).isOver(); position++) {
            int seat = rules.status(state).turn();
            Object from = state;
            List<Object> next = rules.moves(state).stream()
                    .map(move -> rules.apply(from, move))
                    .toList();
            double[] values = next.stream()
                    .filter(each -> !rules.status(each).isOver())
                    .mapToDouble(each -> rules.evaluate(each, seat))
                    .toArray();
            if (values.length > 1) {
                deviations.accept(deviation(values));
            }
            state = dice.pick(next);
            state = rules.status(state).isOver() ? rules.start(dice.split()) : state;
        }
        spread = deviations.getAverage() > 0 ? deviations.getAverage() : 1;
    }

    private static double deviation(double[] values) {
        double mean = DoubleStream.of(values).average().orElse(0);
        double squares = DoubleStream.of(values)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        return Math.sqrt(squares / Math.max(1, values.length - 1));
    }

    /** The place of the move that seems best, when each value is off by a normal error. */
    int pick(List<Double> values, Errors errors, Dice dice) {
        double[] open =
                values.stream().mapToDouble(value -> Rating.of(value).points()).toArray();
        double unit = errors.grows() ? Math.max(spread, deviation(open)) : spread;
        Dice.Roller roller = dice.roller();
        int best = 0;
        double highest = Double.NEGATIVE_INFINITY;
        for (int place = 0; place < values.size(); place++) {
            double sure = Rating.of(values.get(place)).outcome();
            double seen = open[place] + unit * (sure * SURE + errors.misjudgement() * normal(roller));
            if (seen > highest) {
                highest = seen;
                best = place;
            }
        }
        return best;
    }

    /** Box and Muller's, in strict arithmetic so that it is the same on every machine. */
    private static double normal(Dice.Roller roller) {
        double radius = StrictMath.sqrt(-2 * StrictMath.log((roller.below(1_000_000) + 1) / 1e6));
        return radius * StrictMath.cos(2 * Math.PI * roller.below(1_000_000) / 1e6);
    }
}
