package org.dolanan.addon.connectfour.internal;

/** The keys that the rules' motions and the renderer share. */
final class NodeKeys {
    private NodeKeys() {}

    static String column(int column) {
        return "column:" + column;
    }

    /** The place above a column from which discs fall. */
    static String mouth(int column) {
        return "mouth:" + column;
    }

    static String disc(int column, int row) {
        return "disc:" + column + ":" + row;
    }

    /** The lowest free place of a column. */
    static String landing(int column) {
        return "landing:" + column;
    }
}
