package org.dolanan.core.review;

import java.util.List;
import org.dolanan.api.text.Text;
import org.dolanan.core.match.Match;
import org.dolanan.core.text.Words;

/**
 * What the computer makes of a finished game.
 *
 * @param seat whose lead is measured: the first person's
 * @param leads that seat's lead before each move and at the end, from -1 for the worst that it was to 1 for the best
 * @param mistakes the worst first
 */
public record Review(Match end, int seat, List<Double> leads, List<Mistake> mistakes) {
    /** How bad a mistake was. */
    public enum Cost {
        POINTS,
        MOVES,
        UNMEASURED,
        WIN_MISSED,
        GAME_LOST
    }

    /**
     * One move, and a better one.
     *
     * @param played how many moves came before it
     * @param betterMove in the game's notation
     */
    public record Mistake(int played, int seat, Text name, Text better, String betterMove, Cost cost, double loss) {
        /** "Lost about 6 points." */
        public Text verdict() {
            return Words.of("cost." + cost, Math.max(1, Math.round(loss)));
        }
    }
}
