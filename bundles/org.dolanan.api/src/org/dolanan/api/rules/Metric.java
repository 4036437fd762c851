package org.dolanan.api.rules;

/** What a best result is. The host measures and keeps these. */
public enum Metric {
    /** The highest score. */
    POINTS,
    /** The fewest moves in a game that was won. */
    FEWEST_MOVES,
    /** The least time, in milliseconds, in a game that was won. A real-time game's time is its ticks. */
    LEAST_TIME
}
