package org.dolanan.game.dakon.internal;

import org.dolanan.game.dakon.part.PitRule;
import org.dolanan.game.dakon.state.Ring;

/** Lifts, drops and relays, one seed at a time, and calls the parts' hooks. */
final class Sower {
    private final Ring ring;
    private final int[][] following;
    private final Options.EmptiedPit emptiedPit;
    private final Options.Relay relay;
    private final boolean watchesLaps;
    private final int relayLimit;
    private final boolean extraTurn;
    private final int extraTurnLimit;

    Sower(Setup setup) {
        ring = setup.ring;
        following = new int[][] {following(setup, 0), following(setup, 1)};
        emptiedPit = setup.settings.get(Options.EMPTIED_PIT);
        relay = setup.relay;
        watchesLaps = setup.watchesLaps;
        relayLimit = setup.mayCircle() ? setup.settings.get(Options.RELAY_LIMIT) : Integer.MAX_VALUE;
        extraTurn = setup.settings.get(Options.EXTRA_TURN);
        extraTurnLimit = setup.settings.get(Options.EXTRA_TURN_LIMIT);
    }

    private static int[] following(Setup setup, int seat) {
        Ring ring = setup.ring;
        int[] next = new int[ring.size()];
        for (int cell = 0; cell < next.length; cell++) {
            int to = (cell + 1) % next.length;
            boolean sown = !ring.isStore(to)
                    || setup.stores == Options.Stores.BOTH
                    || setup.stores == Options.Stores.OWN && ring.owner(to) == seat;
            next[cell] = sown ? to : (to + 1) % next.length;
        }
        return next;
    }

    /** Plays a pit until the hand stops or has earned another choice. */
    void sow(Table table, Hand hand, int pit) {
        begin(table, hand, pit);
        while (hand.phase == Hand.Phase.SOWING) {
            drop(table, hand);
        }
    }

    void begin(Table table, Hand hand, int pit) {
        hand.phase = Hand.Phase.SOWING;
        hand.relays = 0;
        hand.cell = ring.cell(hand.seat, pit);
        lift(table, hand);
    }

    /** Drops one seed and, if it was the last, does all that follows from it. */
    void drop(Table table, Hand hand) {
        int[] next = following[hand.seat];
        int cell = next[hand.cell];
        while (table.isBurnt(cell) || cell == hand.origin && emptiedPit == Options.EmptiedPit.SKIPPED) {
            cell = next[cell];
        }
        carry(table, hand, cell);
        hand.seeds--;
        table.cells[cell]++;
        table.witness.dropped(table, hand);
        if (ring.isStore(cell)) {
            if (hand.seeds == 0) {
                endInStore(table, hand);
            }
            return;
        }
        table.fed |= ring.owner(cell) != hand.seat;
        for (PitRule rule : table.rules) {
            rule.dropped(table, cell);
        }
        if (hand.seeds == 0) {
            endLap(table, hand);
        }
    }

    private void lift(Table table, Hand hand) {
        int seeds = table.cells[hand.cell];
        int kept = emptiedPit == Options.EmptiedPit.FIRST_SEED && seeds > 1 ? 1 : 0;
        table.cells[hand.cell] = (short) kept;
        hand.seeds = seeds - kept;
        hand.origin = hand.cell;
        table.witness.lifted(table, hand);
    }

    private void carry(Table table, Hand hand, int to) {
        if (watchesLaps && distance(hand.seat, to) <= distance(hand.seat, hand.cell)) {
            table.round = table.round.withLap(hand.seat);
        }
        hand.cell = to;
    }

    private int distance(int seat, int cell) {
        return Math.floorMod(cell - ring.cell(seat, 1), ring.size());
    }

    private void endInStore(Table table, Hand hand) {
        boolean again = extraTurn
                && ring.owner(hand.cell) == hand.seat
                && (extraTurnLimit == 0 || hand.extraTurns < extraTurnLimit);
        if (again && extraTurnLimit > 0) {
            hand.extraTurns++;
        }
        hand.phase = again ? Hand.Phase.CHOOSING : Hand.Phase.STOPPED;
        table.witness.stopped(hand);
    }

    private void endLap(Table table, Hand hand) {
        int cell = hand.cell;
        for (PitRule rule : table.rules) {
            rule.lapEnded(table, cell);
        }
        int source = relaySource(table, cell);
        if (source >= 0 && hand.relays < relayLimit) {
            hand.relays++;
            if (source != cell) {
                carry(table, hand, source);
            }
            lift(table, hand);
            return;
        }
        hand.phase = Hand.Phase.STOPPED;
        table.witness.stopped(hand);
        if (source >= 0) {
            table.witness.noticed(table, Witness.Notice.RELAY_LIMIT, hand.seat + 1);
            return;
        }
        for (PitRule rule : table.rules) {
            rule.landed(table, cell);
        }
    }

    /** The pit that is lifted next, or -1. */
    private int relaySource(Table table, int landing) {
        return switch (relay) {
            case NONE -> -1;
            case LANDING_PIT -> table.cells[landing] > 1 ? landing : -1;
            case NEXT_PIT -> table.cells[table.pitAfter(landing)] > 0 ? table.pitAfter(landing) : -1;
        };
    }
}
