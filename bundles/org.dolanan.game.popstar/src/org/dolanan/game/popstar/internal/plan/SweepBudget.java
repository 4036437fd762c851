package org.dolanan.game.popstar.internal.plan;

/** One sweep's share of the budget, which it turns into a width for each layer. */
interface SweepBudget {
    /** The width for the next layer, given how many boards were just expanded and how many stars its boards have. */
    int width(int expanded, int stars);

    /** The greatest width that there is memory for. */
    default int widest() {
        return Integer.MAX_VALUE;
    }

    /** Counts one board that was measured, and says whether to go on. */
    boolean tick();
}
