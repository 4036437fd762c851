package org.dolanan.game.dakon.internal;

/** One player's hand during a move. It is mutable; a state keeps a {@link Grip} of it. */
final class Hand {
    /** What a hand does next. */
    enum Phase {
        CHOOSING,
        SOWING,
        STOPPED
    }

    /** A hand at one moment. */
    record Grip(Phase phase, int seeds, int cell, int origin, int relays, int extraTurns) {
        static Grip resting(Phase phase, int extraTurns) {
            return new Grip(phase, 0, -1, -1, 0, extraTurns);
        }
    }

    final int seat;
    Phase phase = Phase.CHOOSING;
    int seeds;
    int cell = -1;
    int origin = -1;
    int relays;
    int extraTurns;

    Hand(int seat, int extraTurns) {
        this.seat = seat;
        this.extraTurns = extraTurns;
    }

    Hand(int seat, Grip grip) {
        this(seat, grip.extraTurns());
        phase = grip.phase();
        seeds = grip.seeds();
        cell = grip.cell();
        origin = grip.origin();
        relays = grip.relays();
    }

    Grip grip() {
        return phase == Phase.SOWING
                ? new Grip(phase, seeds, cell, origin, relays, extraTurns)
                : Grip.resting(phase, phase == Phase.CHOOSING ? extraTurns : 0);
    }
}
