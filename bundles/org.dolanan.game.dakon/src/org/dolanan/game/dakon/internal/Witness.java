package org.dolanan.game.dakon.internal;

import java.util.Locale;
import org.dolanan.game.dakon.part.Event;

/** Is told what a move does. Nothing is built for the call, so a move that nobody watches pays nothing. */
interface Witness {
    Witness NOBODY = new Witness() {};

    /** What can happen besides sowing and capturing. */
    enum Notice {
        SECRET,
        GRAND_SLAM,
        RELAY_LIMIT,
        EXTRA_TURN,
        PASS,
        SETTLE,
        ROUND;

        String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    default void lifted(Table table, Hand hand) {}

    default void dropped(Table table, Hand hand) {}

    default void stopped(Hand hand) {}

    /** {@code pits} has a bit for each cell that was emptied. */
    default void captured(Table table, Event event, int taker, long pits, int seeds) {}

    default void announced(Table table, Event event, int cell) {}

    /** The number is a player's or a round's, from 1. */
    default void noticed(Table table, Notice notice, int number) {}
}
