package org.dolanan.game.blocks.internal.rules;

/**
 * What has been achieved.
 *
 * @param run how many pieces in a row have cleared something
 * @param chain whether the last clear was of four rows or a T-spin
 */
record Tally(long score, long rows, long pieces, int run, boolean chain) {
    static final Tally NOTHING = new Tally(0, 0, 0, 0, false);

    Tally plus(long points) {
        return new Tally(score + points, rows, pieces, run, chain);
    }
}
