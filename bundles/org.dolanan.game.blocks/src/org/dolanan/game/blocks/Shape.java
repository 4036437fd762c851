package org.dolanan.game.blocks;

import java.util.List;

/** The seven tetrominoes. Each turns within a square box; a turn counts quarter turns clockwise, from 0 to 3. */
public enum Shape {
    I(2, "....", "XXXX", "....", "...."),
    J(4, "X..", "XXX", "..."),
    L(4, "..X", "XXX", "..."),
    O(1, "XX", "XX"),
    S(2, ".XX", "XX.", "..."),
    T(4, ".X.", "XXX", "..."),
    Z(2, "XX.", ".XX", "...");

    /** All shapes, in the order of their digits in position text. */
    public static final List<Shape> ALL = List.of(values());

    private final int distinctTurns;
    private final int box;

    /** For each turn, four bits to a row, with the lowest row and the leftmost column at bit 0. */
    private final int[] cells = new int[4];

    private final int[] columnsUsed = new int[4];
    private final int[] rowsUsed = new int[4];

    Shape(int distinctTurns, String... picture) {
        this.distinctTurns = distinctTurns;
        box = picture.length;
        for (int cell = 0; cell < box * box; cell++) {
            int x = cell % box;
            int y = cell / box;
            if (picture[box - 1 - y].charAt(x) == 'X') {
                for (int turn = 0; turn < 4; turn++) {
                    cells[turn] |= 1 << 4 * y + x;
                    columnsUsed[turn] |= 1 << x;
                    rowsUsed[turn] |= 1 << y;
                    int turned = box - 1 - x;
                    x = y;
                    y = turned;
                }
            }
        }
        for (int turn = 0; turn < 4; turn++) {
            cells[turn] >>= 4 * bottom(turn) + left(turn);
        }
    }

    /** How many turns, from turn 0 on, look different. */
    public int distinctTurns() {
        return distinctTurns;
    }

    /** The side of its box. */
    public int box() {
        return box;
    }

    /** How many columns of the box are empty on the left. */
    public int left(int turn) {
        return Integer.numberOfTrailingZeros(columnsUsed[turn]);
    }

    /** How many rows of the box are empty at the bottom. */
    public int bottom(int turn) {
        return Integer.numberOfTrailingZeros(rowsUsed[turn]);
    }

    public int width(int turn) {
        return Integer.bitCount(columnsUsed[turn]);
    }

    public int height(int turn) {
        return Integer.bitCount(rowsUsed[turn]);
    }

    /** The cells of one row, counted from the shape's lowest, with its leftmost column as bit 0. */
    public int bits(int turn, int row) {
        return cells[turn] >> 4 * row & 0xF;
    }
}
