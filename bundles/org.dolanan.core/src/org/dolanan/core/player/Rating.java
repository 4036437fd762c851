package org.dolanan.core.player;

import org.dolanan.api.opponent.Player;

/**
 * What a move is worth to its mover.
 *
 * @param outcome 1 if it wins by force, -1 if it loses so, and otherwise 0
 */
public record Rating(int outcome, double points) {
    /** Reads one of the values that {@link Player#rate} gives. */
    static Rating of(double value) {
        double outcome = Math.rint(value / Player.DECIDED);
        return new Rating((int) outcome, value - outcome * Player.DECIDED);
    }

    /** As one number, in which a forced result counts for so many points. */
    public double worth(double sure) {
        return points + outcome * sure;
    }
}
