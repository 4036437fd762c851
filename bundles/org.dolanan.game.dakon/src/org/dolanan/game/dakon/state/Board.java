package org.dolanan.game.dakon.state;

/** The seeds as they lie, at rest or in mid-move. Only Dakon implements this. */
public interface Board {
    Ring ring();

    /** The seeds in a pit or store. */
    int seeds(int cell);

    /** Whether a pit is out of play for this round. */
    boolean isBurnt(int cell);

    /** The value that a part keeps. */
    <T> T recall(Memory<T> memory);

    /** The seeds in all of a seat's pits. */
    default int seedsInRow(int seat) {
        int first = ring().cell(seat, 1);
        int store = ring().store(seat);
        int sum = 0;
        for (int cell = first; cell < store; cell++) {
            sum += seeds(cell);
        }
        return sum;
    }

    /** The first pit in play after a cell, passing over stores. */
    default int pitAfter(int cell) {
        return nearestPit(cell, 1);
    }

    /** The last pit in play before a cell, passing over stores. */
    default int pitBefore(int cell) {
        return nearestPit(cell, ring().size() - 1);
    }

    private int nearestPit(int from, int stride) {
        int cell = from;
        do {
            cell = (cell + stride) % ring().size();
        } while (ring().isStore(cell) || isBurnt(cell));
        return cell;
    }
}
