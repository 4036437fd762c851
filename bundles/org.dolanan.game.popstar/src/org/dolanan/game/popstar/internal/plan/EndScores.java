package org.dolanan.game.popstar.internal.plan;

import java.util.Arrays;
import java.util.List;
import org.dolanan.api.rules.Dice;
import org.dolanan.game.popstar.part.Scoring;
import org.dolanan.game.popstar.state.Position;

/** What a scoring gives for the end of a board. It remembers recent answers, since a wide beam asks the same again and again. */
final class EndScores {
    private static final int SIZE = 1 << 12;
    /** A key has this many bits for each colour's stars. Greater counts are not remembered. */
    private static final int COUNT_BITS = 7;

    private static final long NO_KEY = -1;

    private final Scoring scoring;
    private final long[] keys = new long[SIZE];
    private final long[] scores = new long[SIZE];

    EndScores(Scoring scoring) {
        this.scoring = scoring;
        Arrays.fill(keys, NO_KEY);
    }

    /** The points, given how many stars each colour has left. */
    long of(int[] left) {
        long key = 0;
        for (int colour = 0; colour < left.length; colour++) {
            if (left[colour] >> COUNT_BITS != 0) {
                return ask(left);
            }
            key |= (long) left[colour] << colour * COUNT_BITS;
        }
        int at = (int) Dice.mix(key) & SIZE - 1;
        if (keys[at] != key) {
            scores[at] = ask(left);
            keys[at] = key;
        }
        return scores[at];
    }

    private long ask(int[] left) {
        Integer[] all = new Integer[Position.MAX_COLOURS];
        Arrays.setAll(all, colour -> colour < left.length ? left[colour] : 0);
        return scoring.boardEnd(List.of(all));
    }
}
