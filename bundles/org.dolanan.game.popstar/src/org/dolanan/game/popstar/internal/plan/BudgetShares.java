package org.dolanan.game.popstar.internal.plan;

import org.dolanan.api.opponent.Budget;

/** A budget as one amount, of nanoseconds or of nodes, from which sweeps take shares. */
final class BudgetShares {
    /** Under a time, nodes are reported in batches, since threads would otherwise queue to count them. */
    private static final int BATCH = 64;
    /** What one board costs to expand, per star on it, until it has been measured. */
    private static final double NODES_PER_STAR = 0.05;

    private static final double NANOS_PER_NODE = 3000;
    /** How much of the measured cost is remembered from layer to layer. */
    private static final double MEMORY = 0.7;

    private final Budget<?> budget;
    private final boolean timed;
    private final long whole;
    private volatile boolean spent;

    BudgetShares(Budget<?> budget) {
        this.budget = budget;
        timed = budget.timeLeft().isPresent();
        whole = Math.max(1, left());
    }

    /** Whether the budget is a time. Only then may several threads share it, since their order is not repeatable. */
    boolean isTimed() {
        return timed;
    }

    boolean isSpent() {
        return spent || timed && !budget.spend(0);
    }

    /** The share of the budget that is gone. */
    double used() {
        return 1 - (double) left() / whole;
    }

    private long left() {
        return timed
                ? budget.timeLeft().orElseThrow().toNanos()
                : budget.nodesLeft().orElse(Long.MAX_VALUE);
    }

    /** A sweep's budget, which takes about this share of the whole budget, and is never wider than {@code widest}. */
    SweepBudget sweepBudget(double share, int widest) {
        return new SweepBudget() {
            private long before = left();
            private final double end = Math.max(before * 0.1, before - share * whole);
            private double cost = NODES_PER_STAR * (timed ? NANOS_PER_NODE : 1) * 1000;
            private double work = 1000;
            private int unreported;

            @Override
            public int width(int expanded, int stars) {
                long now = left();
                cost = cost * MEMORY + before - now;
                work = work * MEMORY + (double) expanded * stars + 1;
                before = now;
                double perWidth = cost / work * stars * (stars + 20) / 2;
                return (int) Math.max(1, Math.min(widest, (now - end) / perWidth));
            }

            @Override
            public int widest() {
                return widest;
            }

            @Override
            public boolean tick() {
                if (!timed || ++unreported == BATCH) {
                    unreported = 0;
                    if (!budget.spend(timed ? BATCH : 1)) {
                        spent = true;
                    }
                }
                return !spent;
            }
        };
    }
}
