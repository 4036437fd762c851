package org.dolanan.game.popstar.internal.plan;

/**
 * How a {@link LineSearch} divides its budget, and how its sweeps differ. SettingsTrial, among the tests, measures what a
 * change of each is worth.
 *
 * @param sweep the share of the budget for a sweep of the whole board
 * @param opening the share of the budget in which all sweeps start from the board itself
 * @param kept a later sweep keeps a random share of a line, of up to this
 * @param drift and more as the budget goes, by up to this
 * @param shake how far a sweep's weights stray from the table's
 * @param ambition the most that a sweep adds to the share of the spared colour's points which it expects to win
 * @param luck by how much of its count a colour may be taken for commoner than it is
 */
record SweepSettings(
        double sweep, double opening, double kept, double drift, double shake, double ambition, double luck) {
    static final SweepSettings USUAL = new SweepSettings(0.08, 0.55, 0.6, 0.22, 0.2, 0.4, 0.24);
}
