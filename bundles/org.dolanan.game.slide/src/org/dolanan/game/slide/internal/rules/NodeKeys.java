package org.dolanan.game.slide.internal.rules;

/** The keys by which the steps of a move name what the renderer draws. */
public final class NodeKeys {
    private NodeKeys() {}

    public static String tile(int number) {
        return "tile-" + number;
    }

    public static String blank(int cell) {
        return "blank-" + cell;
    }
}
