package org.dolanan.game.fruitcrush.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.dolanan.api.rules.Square;
import org.dolanan.game.fruitcrush.state.Power;
import org.dolanan.game.fruitcrush.state.Swap;
import org.jspecify.annotations.Nullable;

/** A grid of fruit, bottom row first. It is changed only while a move is made on a copy, and never once a state has it. */
final class Tray {
    static final int NO_FRUIT = -1;
    static final int SHORTEST_LINE = 3;

    private static final Power[] POWERS = Power.values();

    /** A straight run of one kind. */
    record Line(int start, int stride, int length) {
        int cell(int index) {
            return start + index * stride;
        }

        boolean has(int cell) {
            return cell >= start && cell <= cell(length - 1) && (cell - start) % stride == 0;
        }

        IntStream cells() {
            return IntStream.range(0, length).map(this::cell);
        }
    }

    final int columns;
    final int rows;
    private final byte[] fruits;
    private final byte[] powers;

    /** An empty tray. */
    Tray(int columns, int rows) {
        this(columns, rows, new byte[columns * rows], new byte[columns * rows]);
        Arrays.fill(fruits, (byte) NO_FRUIT);
    }

    private Tray(int columns, int rows, byte[] fruits, byte[] powers) {
        this.columns = columns;
        this.rows = rows;
        this.fruits = fruits;
        this.powers = powers;
    }

    Tray copy() {
        return new Tray(columns, rows, fruits.clone(), powers.clone());
    }

    int size() {
        return fruits.length;
    }

    int cell(Square square) {
        return Objects.checkIndex(square.row(), rows) * columns + Objects.checkIndex(square.column(), columns);
    }

    /** Cells past the last are the squares above the top row. */
    Square square(int cell) {
        return Square.at(cell % columns, cell / columns);
    }

    int fruit(int cell) {
        return fruits[cell];
    }

    Power power(int cell) {
        return POWERS[powers[cell]];
    }

    boolean isEmpty(int cell) {
        return fruits[cell] == NO_FRUIT && power(cell) == Power.NONE;
    }

    void put(int cell, int fruit, Power power) {
        fruits[cell] = (byte) (power == Power.RAINBOW ? NO_FRUIT : fruit);
        powers[cell] = (byte) power.ordinal();
    }

    void swap(int one, int other) {
        int fruit = fruit(one);
        Power power = power(one);
        put(one, fruit(other), power(other));
        put(other, fruit, power);
    }

    List<Line> lines() {
        List<Line> lines = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            addRuns(lines, row * columns, 1, columns);
        }
        for (int column = 0; column < columns; column++) {
            addRuns(lines, column, columns, rows);
        }
        return lines;
    }

    private void addRuns(List<Line> lines, int first, int stride, int count) {
        int from = 0;
        for (int to = 1; to <= count; to++) {
            int start = first + from * stride;
            if (to == count || fruits[first + to * stride] != fruits[start]) {
                if (to - from >= SHORTEST_LINE && fruits[start] != NO_FRUIT) {
                    lines.add(new Line(start, stride, to - from));
                }
                from = to;
            }
        }
    }

    /** Whether a fruit put on a cell would lie in a line, not counting the cell that it comes from. */
    boolean wouldLine(int fruit, int cell, int from) {
        int column = cell % columns;
        int row = cell / columns;
        return fruit != NO_FRUIT
                && (reach(fruit, cell, -1, column, from) + reach(fruit, cell, 1, columns - 1 - column, from)
                                >= SHORTEST_LINE - 1
                        || reach(fruit, cell, -columns, row, from) + reach(fruit, cell, columns, rows - 1 - row, from)
                                >= SHORTEST_LINE - 1);
    }

    private int reach(int fruit, int cell, int stride, int room, int from) {
        int count = 0;
        for (int next = cell + stride; count < room && next != from && fruits[next] == fruit; next += stride) {
            count++;
        }
        return count;
    }

    boolean canSwap(int one, int other) {
        return power(one) == Power.RAINBOW
                || power(other) == Power.RAINBOW
                || wouldLine(fruits[one], other, one)
                || wouldLine(fruits[other], one, other);
    }

    /** The first legal swaps, from the top down. */
    List<Swap> swaps(int most) {
        List<Swap> swaps = new ArrayList<>();
        for (int row = rows - 1; row >= 0 && swaps.size() < most; row--) {
            for (int cell = row * columns; cell < (row + 1) * columns; cell++) {
                if ((cell + 1) % columns != 0 && canSwap(cell, cell + 1)) {
                    swaps.add(Swap.of(square(cell), square(cell + 1)));
                }
                if (row > 0 && canSwap(cell, cell - columns)) {
                    swaps.add(Swap.of(square(cell), square(cell - columns)));
                }
            }
        }
        return swaps.size() > most ? swaps.subList(0, most) : swaps;
    }

    boolean hasSwap() {
        return !swaps(1).isEmpty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tray tray && Arrays.equals(fruits, tray.fruits) && Arrays.equals(powers, tray.powers);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(fruits) * 31 + Arrays.hashCode(powers);
    }
}
