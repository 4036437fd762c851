package org.dolanan.game.dakon.state;

import java.util.List;

/** An immutable state of a game, or one picture within a move. Only Dakon implements this. */
public interface Position extends Board {
    /** The seat that chooses next or, within a move, that made it; -1 when the game is over. */
    int turn();

    /** The round being played, from 1. */
    int round();

    /** The most rounds that the game can have. */
    int rounds();

    /** Whether sowing is drawn clockwise. */
    boolean isClockwise();

    /** Whether a simultaneous opening is under way. */
    boolean isOpening();

    /** The seeds that a seat has lifted and not yet dropped. */
    int seedsInHand(int seat);

    /** The cell that a seat's hand is over, or -1 if it is not sowing. */
    int handCell(int seat);

    /** What the rules' parts have put on a pit. Every renderer should show these. */
    List<Mark> marks(int cell);
}
