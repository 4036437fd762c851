package org.dolanan.game.dakon.internal.boat;

import org.dolanan.game.dakon.state.Ring;

/** Where things lie, with the viewer's row nearest. */
record Layout(Ring ring, int viewer, boolean clockwise, boolean bare) {
    static final double PITCH = 88;
    static final double PIT_RADIUS = 38;
    static final double ROW_OFFSET = 58;
    static final double STORE_WIDTH = 100;
    static final double STORE_HEIGHT = 152;
    static final double HALF_BEAM = 116;
    /** How far the hull and its prow reach past the middle of a store. */
    static final double PROW = 118;

    static double storeOffset(int pits) {
        return pits * PITCH / 2 + 60;
    }

    double width() {
        return Math.max(bare ? 0 : 900, 2 * (storeOffset(ring.pits()) + PROW) + 24);
    }

    /** A long boat is shown smaller, so the words around it grow to stay readable. */
    double zoom() {
        return Math.max(1, width() / 1050);
    }

    /** The counts grow too, as far as the room between pits allows. */
    double countZoom() {
        return Math.min(zoom(), 1.35);
    }

    double height() {
        return bare ? 2 * HALF_BEAM + 60 : 500 + 200 * zoom();
    }

    double centerX() {
        return width() / 2;
    }

    double centerY() {
        return bare ? height() / 2 : 256 + 70 * zoom();
    }

    /** 1 for the near side, -1 for the far one. */
    int side(int seat) {
        return seat == viewer ? 1 : -1;
    }

    /** 1 if a seat sows to the right, -1 if to the left. */
    int heading(int seat) {
        return clockwise ? -side(seat) : side(seat);
    }

    double x(int cell) {
        double along =
                ring.isStore(cell) ? storeOffset(ring.pits()) : (ring.number(cell) - (ring.pits() + 1) / 2.0) * PITCH;
        return centerX() + heading(ring.owner(cell)) * along;
    }

    double y(int cell) {
        return ring.isStore(cell) ? centerY() : beside(cell, ROW_OFFSET);
    }

    /** The height at a distance from the keel, on the side of a cell's owner. */
    double beside(int cell, double distance) {
        return centerY() + side(ring.owner(cell)) * distance;
    }
}
