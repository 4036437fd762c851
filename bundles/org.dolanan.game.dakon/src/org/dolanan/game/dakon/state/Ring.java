package org.dolanan.game.dakon.state;

/**
 * The shape of a board. Its cells count from 0 in sowing order: seat 0's pits and store, then seat 1's pits and store.
 * A pit's number counts from 1 within its row.
 */
public final class Ring {
    private final int pits;

    private Ring(int pits) {
        this.pits = pits;
    }

    public static Ring of(int pits) {
        return new Ring(pits);
    }

    /** The pits in one row. */
    public int pits() {
        return pits;
    }

    /** The cells of the whole board, stores included. */
    public int size() {
        return 2 * pits + 2;
    }

    /** The cell of a seat's pit. */
    public int cell(int seat, int number) {
        return seat * (pits + 1) + number - 1;
    }

    /** The cell of a seat's store. */
    public int store(int seat) {
        return cell(seat, pits + 1);
    }

    public boolean isStore(int cell) {
        return cell == pits || cell == 2 * pits + 1;
    }

    /** The seat whose pit or store this is. */
    public int owner(int cell) {
        return cell > pits ? 1 : 0;
    }

    /** A pit's number in its row. */
    public int number(int cell) {
        return cell > pits ? cell - pits : cell + 1;
    }

    /** The pit that faces a pit. */
    public int opposite(int cell) {
        return 2 * pits - cell;
    }
}
