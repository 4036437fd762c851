package org.dolanan.game.blocks.internal.rules;

/**
 * The time played, and the game's own key repeat.
 *
 * @param direction the shift that repeats: -1 for left, 1 for right, or 0
 * @param countdown the ticks until it repeats
 */
record Clock(long ticks, int direction, int countdown) {
    static final Clock START = new Clock(0, 0, 0);
}
