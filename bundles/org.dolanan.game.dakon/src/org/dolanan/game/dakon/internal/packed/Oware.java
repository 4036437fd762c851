package org.dolanan.game.dakon.internal.packed;

/** Oware's move on two {@link Side}s: one sowing past the stores, and a chain of captures that is no grand slam. */
public final class Oware {
    private final int pits;
    private final long counts;
    private final Sowings sowings;

    /** {@code counts} has a bit for each number of seeds that is captured. */
    public Oware(int pits, long counts) {
        this.pits = pits;
        this.counts = counts;
        sowings = new Sowings(pits, false, true);
    }

    /** Plays a pit that holds seeds, counted from 0. */
    public Sown sow(long own, long other, int pit) {
        int sowing = Sowings.of(own, pit);
        long mine = own + sowings.own(sowing);
        long theirs = other + sowings.other(sowing);
        long robbed = theirs;
        long taken = 0;
        for (int place = sowings.landing(sowing) - Sowings.ACROSS; place >= 0; place--) {
            long seeds = Side.seeds(theirs, place);
            if (seeds >= Long.SIZE || (counts >>> seeds & 1) == 0) {
                break;
            }
            taken += seeds;
            robbed -= seeds << Byte.SIZE * place;
        }
        boolean slam = (robbed & Side.ROW) == 0;
        return new Sown(slam ? mine : mine + (taken << Side.STORE), slam ? theirs : robbed, false);
    }

    /** A bit for each pit that may be chosen: an empty row must be fed. */
    public int legal(long own, long other) {
        if ((other & Side.ROW) != 0) {
            return Side.filled(own);
        }
        int legal = 0;
        for (int pit = 0; pit < pits; pit++) {
            legal |= Side.seeds(own, pit) >= pits - pit ? 1 << pit : 0;
        }
        return legal;
    }
}
