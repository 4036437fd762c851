package org.dolanan.game.popstar.internal;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Square;
import org.dolanan.game.popstar.state.Position;

/** A position. One whose board has no group is the end of the run, and its score includes that board's bonus. */
record Run(Setup setup, Sky sky, long score, int level, Dice dice) implements Position {
    static Run of(Position position) {
        return (Run) position;
    }

    Run with(Sky newSky, long points) {
        return new Run(setup, newSky, score + points, level, dice);
    }

    boolean hasPassed() {
        return score >= target().orElse(Long.MIN_VALUE);
    }

    /** After a finished board: the next level if there is one and it was earned. */
    Run onwards() {
        return hasPassed() && level < setup.levels() ? setup.deal(score, level + 1, dice) : this;
    }

    @Override
    public int columns() {
        return sky.columns();
    }

    @Override
    public int rows() {
        return sky.rows();
    }

    @Override
    public int colour(Square square) {
        return sky.contains(square) ? sky.cells()[sky.cell(square)] : Sky.EMPTY;
    }

    @Override
    public List<Square> group(Square square) {
        return sky.contains(square)
                ? Arrays.stream(sky.group(sky.cell(square)))
                        .mapToObj(sky::square)
                        .toList()
                : List.of();
    }

    @Override
    public long points(int size) {
        return setup.scoring().group(size);
    }

    @Override
    public int levels() {
        return setup.levels();
    }

    @Override
    public OptionalLong target() {
        return setup.targets().of(level);
    }
}
