package org.dolanan.api.rules;

/**
 * The names of the sounds that the host has. A skin replaces one with a file of that name, such as {@code pop.wav}.
 *
 * @since 1.1
 */
public final class Sounds {
    /** A piece is set down. */
    public static final String MOVE = "move";
    /** One shell falls on wood. */
    public static final String SHELL = "shell";
    /** A handful of shells is picked up. */
    public static final String LIFT = "lift";
    /** Something is won from the other side. */
    public static final String CAPTURE = "capture";
    /** Pieces burst. */
    public static final String POP = "pop";
    /** Many pieces burst at once. */
    public static final String BLAST = "blast";
    /** A piece slides, or two change places. */
    public static final String SLIDE = "slide";
    /** A piece turns. */
    public static final String TURN = "turn";
    /** Something heavy lands. */
    public static final String DROP = "drop";
    /** A row or a board is cleared. */
    public static final String CLEAR = "clear";
    /** A move is not allowed. The host plays this and those below by itself. */
    public static final String REFUSE = "refuse";
    /** A second of a countdown. */
    public static final String TICK = "tick";
    /** The end of a countdown. */
    public static final String GO = "go";
    /** The game is won, or a lesson's task is done. */
    public static final String WIN = "win";
    /** The game is over in any other way. */
    public static final String END = "end";

    private Sounds() {}
}
