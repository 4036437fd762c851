package org.dolanan.game.dakon.internal.sowing;

import org.dolanan.api.text.Messages;
import org.dolanan.api.text.Text;
import org.dolanan.game.dakon.internal.options.Options;
import org.dolanan.game.dakon.internal.options.Setup;
import org.dolanan.game.dakon.state.Ring;
import org.jspecify.annotations.Nullable;

/** Fills the board for the next round, from the stores or afresh. */
final class RoundRefill {
    private static final Messages MESSAGES = Messages.beside(RoundRefill.class);

    private final Setup setup;
    private final Ring ring;
    private final int pitsToFill;
    private final int fewestToLift;
    private final boolean burns;

    RoundRefill(Setup setup) {
        this.setup = setup;
        ring = setup.ring;
        pitsToFill = setup.settings.get(Options.PITS_TO_FILL);
        fewestToLift = setup.settings.get(Options.FEWEST_TO_LIFT);
        burns = setup.settings.get(Options.BURNT_PITS);
    }

    /** Whether a round's seeds are what the next is played with. */
    boolean carriesSeedsOver() {
        return setup.rounds > 1 && !setup.playsForPoints();
    }

    /** Whether a player who can get no more than so many seeds, against the other's, has lost already. */
    boolean hasLost(int seeds, int others) {
        return others > seeds && (!carriesSeedsOver() || !canGoOn(seeds));
    }

    private boolean canGoOn(int seeds) {
        int each = setup.seedsFor(1);
        return switch (setup.refill) {
            case OWN_ROW, LOSER_ONLY -> Math.min(fillable(0, seeds), fillable(1, seeds)) >= pitsToFill;
            case EVENLY -> seeds >= ring.pits() + fewestToLift - 1;
            case TERRITORY -> (seeds + (each - 1) / 2) / each >= pitsToFill;
            case WHOLE_TERRITORY -> kept(seeds) >= pitsToFill;
            case AFRESH -> true;
        };
    }

    /** Why no round can follow one that this seat lost, or that was drawn (-1), if none can. */
    @Nullable
    Text obstacle(MoveInProgress move, int loser) {
        int poorer = held(move, 0) <= held(move, 1) ? 0 : 1;
        if (!canGoOn(held(move, poorer))) {
            return MESSAGES.text("end.cannot-fill", setup.refill == Options.Refill.EVENLY ? ring.pits() : pitsToFill);
        }
        if (setup.refill == Options.Refill.LOSER_ONLY && (loser < 0 || move.seedsToPlay(1 - loser) == 0)) {
            return loser < 0 ? MESSAGES.text("end.drawn-round") : MESSAGES.text("end.winner-empty");
        }
        return null;
    }

    private static int held(MoveInProgress move, int seat) {
        return move.seedsWon(seat) + move.seedsToPlay(seat);
    }

    void begin(MoveInProgress move, int loser, int opener) {
        long burnt = 0;
        long ceded = 0;
        switch (setup.refill) {
            case OWN_ROW -> burnt = fillRow(move, 0) | fillRow(move, 1);
            case LOSER_ONLY -> {
                RoundEnd.sweepTo(move, cell -> move.owner(cell) == loser ? loser : -1);
                burnt = fillRow(move, loser) | move.round.burnt() & move.row(1 - loser);
            }
            case EVENLY -> fillEvenly(move);
            case TERRITORY, WHOLE_TERRITORY -> ceded = fillTerritory(move);
            case AFRESH -> System.arraycopy(setup.startCells(opener), 0, move.cells, 0, ring.size());
        }
        move.round = move.round.followedBy(setup, move.round.number() + 1, opener, burns ? burnt : 0, ceded);
        RoundStart.arrange(move);
        move.observer.noticed(move, MoveObserver.Notice.ROUND, move.round.number());
    }

    private int fillable(int seat, int seeds) {
        int left = seeds;
        int filled = 0;
        while (filled < ring.pits() && left >= seedsAt(seat, filled)) {
            left -= seedsAt(seat, filled++);
        }
        return filled;
    }

    private int seedsAt(int seat, int place) {
        return setup.seedsFor(ring.number(setup.refilled(seat, place)));
    }

    /** Returns a bit for each pit that stays empty. */
    private long fillRow(MoveInProgress move, int seat) {
        int filled = fillable(seat, move.store(seat));
        for (int place = 0; place < filled; place++) {
            move.transfer(ring.store(seat), setup.refilled(seat, place), seedsAt(seat, place));
        }
        return setup.lastRefilled(seat, ring.pits() - filled);
    }

    private void fillEvenly(MoveInProgress move) {
        int seeds = Math.min(move.store(0), move.store(1));
        int each = seeds / ring.pits();
        for (int seat = 0; seat < 2; seat++) {
            for (int pit = 1; pit <= ring.pits(); pit++) {
                move.transfer(
                        ring.store(seat),
                        ring.cell(seat, pit),
                        pit == 1 && each < fewestToLift ? each + seeds % ring.pits() : each);
            }
        }
    }

    /** The pits that the player with fewer seeds keeps. */
    private int kept(int seeds) {
        int each = setup.seedsFor(1);
        return Math.min(ring.pits(), (seeds + (setup.refill == Options.Refill.TERRITORY ? each / 2 : each - 1)) / each);
    }

    /** Returns a bit for each pit that changes hands. */
    private long fillTerritory(MoveInProgress move) {
        int poorer = move.store(0) <= move.store(1) ? 0 : 1;
        long ceded = setup.lastRefilled(poorer, ring.pits() - kept(move.store(poorer)));
        int each = setup.seedsFor(1);
        for (int seat : new int[] {1 - poorer, poorer}) {
            for (int place = 0; place < ring.pits(); place++) {
                int cell = setup.refilled(seat, place);
                int owner = seat ^ (int) (ceded >>> cell & 1);
                if (setup.refill == Options.Refill.TERRITORY) {
                    move.transfer(ring.store(owner), cell, Math.min(each, move.store(owner)));
                    move.transfer(
                            ring.store(1 - owner), cell, Math.min(each - move.seeds(cell), move.store(1 - owner)));
                } else if (move.store(owner) >= each) {
                    move.transfer(ring.store(owner), cell, each);
                }
            }
        }
        return ceded;
    }
}
