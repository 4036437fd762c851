package org.dolanan.game.fruitcrush.state;

/** What a special fruit clears when it goes. */
public enum Power {
    /** A plain fruit. */
    NONE,
    ROW,
    COLUMN,
    /** The eight squares around it. */
    BOMB,
    /** Every fruit of one kind. It has no kind of its own, and may be swapped with any neighbour. */
    RAINBOW
}
