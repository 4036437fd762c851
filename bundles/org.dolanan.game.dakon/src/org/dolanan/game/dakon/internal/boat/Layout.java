package org.dolanan.game.dakon.internal.boat;

import org.dolanan.api.scene.Node;
import org.dolanan.game.dakon.state.Ring;

/**
 * Where things lie. A wide boat has the viewer's row nearest, and words above and below it. An upright one has that row
 * on the right, and the words in a column beyond it.
 */
record Layout(Ring ring, int viewer, boolean clockwise, boolean bare, Orientation orientation) {
    static final double PITCH = 88;
    static final double PIT_RADIUS = 38;
    static final double STORE_WIDTH = 100;
    static final double STORE_HEIGHT = 152;
    /** With seven pits a row, an upright scene has the shape of the room on a phone. */
    private static final double UPRIGHT_WIDTH = 680;

    private static final double UPRIGHT_HEIGHT = 888;

    /** A place in the scene. */
    record Point(double x, double y) {
        Node place(Node node) {
            return node.at(x, y);
        }
    }

    boolean isUpright() {
        return orientation == Orientation.UPRIGHT;
    }

    double width() {
        return isUpright() ? UPRIGHT_WIDTH * zoom() : Math.max(bare ? 0 : 900, length() + 24);
    }

    double height() {
        if (isUpright()) {
            return UPRIGHT_HEIGHT * zoom();
        }
        return bare ? 2 * orientation.halfBeam() + 60 : 500 + 200 * zoom();
    }

    private double length() {
        return orientation.length(ring.pits());
    }

    /** A long boat is shown smaller, so the words around it grow to stay readable. */
    double zoom() {
        return Math.max(1, isUpright() ? (length() + 8) / UPRIGHT_HEIGHT : width() / 1050);
    }

    /** The counts grow too: side by side, only as far as the room between pits allows. */
    double countZoom() {
        return isUpright() ? zoom() : Math.min(zoom(), 1.35);
    }

    /** Next to a name, a store's count grows only to stay larger than a pit's. */
    double storeCountSize() {
        return isUpright() ? Math.max(38, 28 * zoom()) : 38 * countZoom();
    }

    /** How far the counts lie from the keel. The arrows and hands lie beyond them. */
    double countOffset() {
        return isUpright() ? orientation.halfBeam() + 26 * zoom() : 148;
    }

    double arrowOffset() {
        return countOffset() + (isUpright() ? 26 + 22 * zoom() : 42);
    }

    double handOffset() {
        return isUpright() ? arrowOffset() + 2 : 210;
    }

    /** The middle of the boat. */
    double centerX() {
        return isUpright() ? handOffset() + 42 * zoom() : width() / 2;
    }

    double centerY() {
        return bare || isUpright() ? height() / 2 : 256 + 70 * zoom();
    }

    /** 1 for the viewer's side, -1 for the other. */
    int side(int seat) {
        return seat == viewer ? 1 : -1;
    }

    /** 1 if a seat sows to the right or upwards, -1 if the other way. */
    int heading(int seat) {
        return clockwise ? -side(seat) : side(seat);
    }

    Point center(int cell) {
        return beside(cell, 0, ring.isStore(cell) ? 0 : orientation.rowOffset);
    }

    /** The place at a distance from the keel on the side of a cell's owner, shifted along the keel from the cell. */
    Point beside(int cell, double shift, double distance) {
        double fromMiddle = ring.isStore(cell)
                ? orientation.storeOffset(ring.pits())
                : (ring.number(cell) - (ring.pits() + 1) / 2.0) * PITCH;
        double along = heading(ring.owner(cell)) * fromMiddle + shift;
        double across = side(ring.owner(cell)) * distance;
        return new Point(centerX() + orientation.x(along, across), centerY() + orientation.y(along, across));
    }
}
