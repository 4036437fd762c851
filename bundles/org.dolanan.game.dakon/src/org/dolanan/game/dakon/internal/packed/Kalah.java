package org.dolanan.game.dakon.internal.packed;

/** Kalah's move on two {@link Side}s: one sowing through the mover's store, and a capture by a seed that lands alone. */
public final class Kalah {
    private final int pits;
    private final int leastOpposite;
    private final Sowings sowings;
    /** Each pit's distance from the store, as a side. */
    private final long distances;

    /** With {@code oppositeFilled}, a seed that lands opposite an empty pit stays where it is. */
    public Kalah(int pits, boolean oppositeFilled) {
        this.pits = pits;
        leastOpposite = oppositeFilled ? 1 : 0;
        sowings = new Sowings(pits, true, false);
        distances = 0x01020304050607L >>> Byte.SIZE * (Side.MOST_PITS - pits);
    }

    public int pits() {
        return pits;
    }

    /** A bit for each pit whose seeds just reach the store. */
    public int reachingStore(long own) {
        return ~Side.filled(own ^ distances) & (1 << pits) - 1;
    }

    /** Plays a pit that holds seeds, counted from 0. Compiled code does not allocate the result. */
    public Sown sow(long own, long other, int pit) {
        int sowing = Sowings.of(own, pit);
        long mine = own + sowings.own(sowing);
        long theirs = other + sowings.other(sowing);
        int landing = sowings.landing(sowing);
        if (landing < Sowings.STORE && Side.seeds(mine, landing) == 1) {
            int facing = pits - 1 - landing;
            long taken = Side.seeds(theirs, facing);
            if (taken >= leastOpposite) {
                mine += (taken + 1 << Side.STORE) - (1L << Byte.SIZE * landing);
                theirs -= taken << Byte.SIZE * facing;
            }
        }
        return new Sown(mine, theirs, landing == Sowings.STORE);
    }
}
