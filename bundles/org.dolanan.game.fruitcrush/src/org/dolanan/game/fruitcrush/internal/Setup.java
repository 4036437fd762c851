package org.dolanan.game.fruitcrush.internal;

import org.dolanan.game.fruitcrush.part.Scoring;
import org.dolanan.game.fruitcrush.state.Position;

/** The options of one variant. A move limit or target of 0 is none. */
record Setup(
        int columns,
        int rows,
        int fruits,
        Scoring scoring,
        int moves,
        int target,
        boolean reshuffle,
        boolean specials) {
    private static final int CLASSIC_SQUARES = 64;

    /** On a larger board than the classic one, or with fewer kinds, a move is nearly always left. */
    boolean mayNeverEnd() {
        return moves == 0 && (fruits < Position.MAX_FRUITS || columns * rows > CLASSIC_SQUARES || specials);
    }
}
