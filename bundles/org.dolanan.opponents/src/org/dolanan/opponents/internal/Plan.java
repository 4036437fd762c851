package org.dolanan.opponents.internal;

import java.util.List;

/**
 * A line for one player.
 *
 * @param reached whether it ends the game; where the fewest moves are the aim, whether it wins
 * @param worth more is better: the score, or the moves negated; or the evaluation, for a line that stops short
 */
record Plan<M>(List<M> moves, boolean reached, double worth, long score) {
    static <M> Plan<M> none() {
        return new Plan<>(List.of(), false, Double.NEGATIVE_INFINITY, 0);
    }

    boolean isBeatenBy(boolean otherReached, double otherWorth) {
        return moves.isEmpty() || (otherReached == reached ? otherWorth > worth : otherReached);
    }
}
