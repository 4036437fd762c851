package org.dolanan.addon.connectfour.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The size of a rack, and every line that could win in it. Cells count row by row from the bottom left. */
final class Grid {
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

    final int columns;
    final int rows;
    final int line;
    private final int[][][] linesByCell;

    Grid(int columns, int rows, int line) {
        this.columns = columns;
        this.rows = rows;
        this.line = line;
        List<int[]> lines = new ArrayList<>();
        for (int cell = 0; cell < cells(); cell++) {
            for (int[] direction : DIRECTIONS) {
                int lastColumn = cell % columns + direction[0] * (line - 1);
                int lastRow = cell / columns + direction[1] * (line - 1);
                int stride = cell(direction[0], direction[1]);
                if (lastColumn < columns && lastRow >= 0 && lastRow < rows) {
                    lines.add(IntStream.iterate(cell, at -> at + stride)
                            .limit(line)
                            .toArray());
                }
            }
        }
        linesByCell = new int[cells()][][];
        Arrays.setAll(
                linesByCell,
                cell -> lines.stream()
                        .filter(each -> Arrays.stream(each).anyMatch(at -> at == cell))
                        .toArray(int[][]::new));
    }

    int cells() {
        return columns * rows;
    }

    int cell(int column, int row) {
        return row * columns + column;
    }

    /** The cells of each line through a cell, in order along it. The arrays are shared. */
    int[][] linesThrough(int cell) {
        return linesByCell[cell];
    }
}
