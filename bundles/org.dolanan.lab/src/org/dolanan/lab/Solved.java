package org.dolanan.lab;

import java.time.Duration;
import java.util.List;
import org.dolanan.api.rules.Metric;
import org.dolanan.api.rules.Traits;
import org.dolanan.api.text.Text;

/**
 * A line that has been replayed through the rules.
 *
 * @param value player 1's margin; for one player the score, or the moves where the fewest are the aim
 * @param finished whether the line ends the game
 * @param margins player 1's margin, or the one player's score, at the start and after each move
 * @param player the id of the player that found it, or empty if the game was already over
 */
public record Solved(
        List<String> moves,
        long value,
        boolean exact,
        boolean finished,
        List<Long> margins,
        String player,
        Duration time) {

    /** What the line is worth, in a sentence. */
    public Text sentence(Traits traits) {
        String kind = traits.players() > 1 ? "margin" : countsMoves(traits) ? "moves" : "score";
        if (traits.players() == 1 && !finished) {
            return Words.of("solved." + kind + ".open", value, moves.size());
        }
        return Words.of("solved." + kind + (exact ? ".exact" : ""), value);
    }

    static boolean countsMoves(Traits traits) {
        return traits.players() == 1 && traits.metrics().get(0) != Metric.POINTS;
    }
}
