package org.dolanan.game.dakon.internal.boat;

import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.View;

/**
 * Which way the boat lies, and its proportions when it lies so. A place on it is given along the keel, towards the
 * right or the top, and across the keel, towards the viewer's row.
 */
enum Orientation {
    WIDE(0, 58, 1, 60, 88),
    /** Its ends are shorter, to leave the height to the pits, and its rows lie far enough apart for two numbers. */
    UPRIGHT(-90, 70, 0.8, 46, 62);

    private static final double CLEARLY_TALLER = 1.15;

    /** How far art that is drawn for the wide boat must turn. */
    final double degrees;

    final double rowOffset;
    /** The size of the stores and prows. */
    final double endScale;

    private final double rowToStore;
    private final double storeToTip;

    Orientation(double degrees, double rowOffset, double endScale, double rowToStore, double storeToTip) {
        this.degrees = degrees;
        this.rowOffset = rowOffset;
        this.endScale = endScale;
        this.rowToStore = rowToStore;
        this.storeToTip = storeToTip;
    }

    static Orientation of(View<?, ?> view) {
        return !view.isThumbnail() && view.height() > CLEARLY_TALLER * view.width() ? UPRIGHT : WIDE;
    }

    double halfBeam() {
        return rowOffset + 58;
    }

    double storeOffset(int pits) {
        return pits * Layout.PITCH / 2 + rowToStore;
    }

    double tipOffset(int pits) {
        return storeOffset(pits) + storeToTip;
    }

    /** From the point of one prow to the other's. */
    double length(int pits) {
        return 2 * (tipOffset(pits) + 30 * endScale);
    }

    double x(double along, double across) {
        return this == UPRIGHT ? across : along;
    }

    double y(double along, double across) {
        return this == UPRIGHT ? -along : across;
    }

    Node place(Node node, double along, double across) {
        return node.at(x(along, across), y(along, across));
    }

    /** Art that points somewhere on the wide boat, turned to point to the same place on this one. */
    Node turn(Node art) {
        return art.turned(art.degrees() + degrees);
    }

    /** The width on screen of something that measures so much along the keel and across it. */
    double width(double along, double across) {
        return x(along, across);
    }

    double height(double along, double across) {
        return Math.abs(y(along, across));
    }
}
