package org.dolanan.game.fruitcrush.state;

import org.dolanan.api.rules.Square;
import org.jspecify.annotations.Nullable;

/** A move: two squares, in either order. */
public final class Swap {
    private final Square first;
    private final Square second;

    private Swap(Square first, Square second) {
        this.first = first;
        this.second = second;
    }

    public static Swap of(Square one, Square other) {
        boolean ordered = one.column() == other.column() ? one.row() <= other.row() : one.column() < other.column();
        return ordered ? new Swap(one, other) : new Swap(other, one);
    }

    /** The square on the left or, within a column, the lower one. */
    public Square first() {
        return first;
    }

    public Square second() {
        return second;
    }

    /** Whether the squares share a side. */
    public boolean isBetweenNeighbours() {
        return second.column() - first.column() + Math.abs(second.row() - first.row()) == 1;
    }

    /** Its notation, such as {@code c3-d3}. */
    @Override
    public String toString() {
        return first + "-" + second;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Swap swap && first.equals(swap.first) && second.equals(swap.second);
    }

    @Override
    public int hashCode() {
        return first.hashCode() * 1021 + second.hashCode();
    }
}
