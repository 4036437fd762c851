package org.dolanan.api.opponent;

import java.util.List;

/**
 * A line of play and what it is worth.
 *
 * @param <M> a move
 */
public final class Solution<M> {
    private final List<M> moves;
    private final long value;
    private final boolean exact;

    private Solution(List<M> moves, long value, boolean exact) {
        this.moves = moves;
        this.value = value;
        this.exact = exact;
    }

    /** The best line found. Its value is seat 0's margin or, for one player, the game's first metric. */
    public static <M> Solution<M> of(List<M> moves, long value) {
        return new Solution<>(List.copyOf(moves), value, false);
    }

    /** Marked as proven best. */
    public Solution<M> proven() {
        return new Solution<>(moves, value, true);
    }

    public List<M> moves() {
        return moves;
    }

    public long value() {
        return value;
    }

    public boolean isExact() {
        return exact;
    }
}
