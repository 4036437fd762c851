package org.dolanan.game.dakon.internal.sowing;

import java.util.Locale;
import org.dolanan.game.dakon.part.Event;

/** Is told what a move does. Nothing is built for the call, so a move that nobody watches pays nothing. */
public interface MoveObserver {
    MoveObserver NOBODY = new MoveObserver() {};

    /** What can happen besides sowing and capturing. */
    enum Notice {
        SECRET,
        GRAND_SLAM,
        RELAY_LIMIT,
        SPARED_PIT,
        EXTRA_TURN,
        PLAY_AGAIN,
        PASS,
        SETTLE,
        POINT,
        TWO_POINTS,
        ROUND;

        public boolean isExtraTurn() {
            return this == EXTRA_TURN || this == PLAY_AGAIN;
        }

        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    default void lifted(MoveInProgress move, Hand hand) {}

    default void dropped(MoveInProgress move, Hand hand) {}

    default void stopped(Hand hand) {}

    /** {@code pits} has a bit for each cell that seeds were taken from. */
    default void captured(MoveInProgress move, Event event, int taker, long pits, int seeds) {}

    default void shifted(MoveInProgress move, Event event, int from, int to, int seeds) {}

    default void announced(MoveInProgress move, Event event, int cell) {}

    /** The number is a player's or a round's, from 1. */
    default void noticed(MoveInProgress move, Notice notice, int number) {}

    /** Comes before the next round is laid out. The last round of a game is not reported. */
    default void roundEnded(MoveInProgress move, RoundResult result) {}
}
