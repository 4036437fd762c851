package org.dolanan.addon.contrast.internal;

import org.dolanan.game.dakon.state.Ring;

/** Where things lie, with the viewer's row nearest. */
record Layout(Ring ring, int viewer, boolean clockwise) {
    static final double HEIGHT = 720;
    static final double MIDDLE = 332;
    static final double PIT_WIDTH = 88;
    static final double PIT_HEIGHT = 144;
    static final double STORE_WIDTH = 116;
    static final double STORE_HEIGHT = 304;
    private static final double PITCH = 100;

    double width() {
        return Math.max(820, ring.pits() * PITCH + 2 * STORE_WIDTH + 56);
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
        double along = (ring.number(cell) - (ring.pits() + 1) / 2.0) * PITCH
                + (ring.isStore(cell) ? (STORE_WIDTH - PIT_WIDTH) / 2 : 0);
        return width() / 2 + heading(ring.owner(cell)) * along;
    }

    double y(int cell) {
        return ring.isStore(cell) ? MIDDLE : beside(cell, (STORE_HEIGHT - PIT_HEIGHT) / 2);
    }

    /** The height at a distance from the middle, on the side of a cell's owner. */
    double beside(int cell, double distance) {
        return MIDDLE + side(ring.owner(cell)) * distance;
    }
}
