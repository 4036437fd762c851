package org.dolanan.game.slide;

import java.util.Arrays;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where the tiles lie. Cells count from 0, row by row from the top left. Tile n belongs in cell n - 1, and the blank in
 * the last cell.
 */
public final class Board {
    /** What {@link #tileAt} gives for the empty cell. */
    public static final int BLANK = 0;

    private final int width;
    private final byte[] tiles;
    private final int blank;

    private Board(int width, byte[] tiles, int blank) {
        this.width = width;
        this.tiles = tiles;
        this.blank = blank;
    }

    /**
     * A board with these tiles, which need not be solvable.
     *
     * @throws IllegalArgumentException unless they fill two to ten rows and columns with each number from 0 once
     */
    public static Board of(int width, int... tiles) {
        int[] sorted = IntStream.of(tiles).sorted().toArray();
        if (width < 2
                || width > 10
                || tiles.length % width != 0
                || tiles.length < 2 * width
                || tiles.length > 10 * width
                || !Arrays.equals(sorted, IntStream.range(0, tiles.length).toArray())) {
            throw new IllegalArgumentException("No board of width " + width + " holds " + Arrays.toString(tiles));
        }
        byte[] cells = new byte[tiles.length];
        int blank = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            cells[cell] = (byte) tiles[cell];
            blank = tiles[cell] == BLANK ? cell : blank;
        }
        return new Board(width, cells, blank);
    }

    public static Board solved(int width, int height) {
        int cells = width * height;
        return of(
                width, IntStream.rangeClosed(1, cells).map(tile -> tile % cells).toArray());
    }

    public int width() {
        return width;
    }

    public int height() {
        return tiles.length / width;
    }

    public int cells() {
        return tiles.length;
    }

    /** The empty cell. */
    public int blank() {
        return blank;
    }

    public int tileAt(int cell) {
        return tiles[cell];
    }

    /**
     * The cell that holds a tile.
     *
     * @throws IllegalArgumentException if the board has no such tile
     */
    public int cellOf(int tile) {
        for (int cell = 0; cell < tiles.length; cell++) {
            if (tiles[cell] == tile) {
                return cell;
            }
        }
        throw new IllegalArgumentException("There is no tile " + tile);
    }

    /** The cells that share a side with a cell, in order. */
    public int[] neighbours(int cell) {
        int[] found = new int[4];
        int count = 0;
        if (cell >= width) {
            found[count++] = cell - width;
        }
        if (cell % width > 0) {
            found[count++] = cell - 1;
        }
        if (cell % width < width - 1) {
            found[count++] = cell + 1;
        }
        if (cell + width < tiles.length) {
            found[count++] = cell + width;
        }
        return Arrays.copyOf(found, count);
    }

    /** How many steps apart two cells are. */
    public int distance(int cell, int other) {
        return Math.abs(cell / width - other / width) + Math.abs(cell % width - other % width);
    }

    /** The sum of the tiles' distances from home. No solution is shorter. */
    public int displacement() {
        int sum = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            sum += cell == blank ? 0 : distance(cell, tiles[cell] - 1);
        }
        return sum;
    }

    /**
     * The board after a tile has slid into the blank.
     *
     * @throws IllegalArgumentException if the tile is not beside the blank
     */
    public Board slide(int tile) {
        int from = cellOf(tile);
        if (distance(from, blank) != 1) {
            throw new IllegalArgumentException("Tile " + tile + " is not beside the blank");
        }
        byte[] moved = tiles.clone();
        moved[blank] = moved[from];
        moved[from] = BLANK;
        return new Board(width, moved, from);
    }

    public boolean isSolved() {
        for (int cell = 0; cell < tiles.length - 1; cell++) {
            if (tiles[cell] != cell + 1) {
                return false;
            }
        }
        return true;
    }

    /** Whether sliding can solve it, as it can for half of all boards. Inversions are counted without the blank. */
    public boolean isSolvable() {
        int parity = width % 2 == 0 ? height() - 1 - blank / width : 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            for (int later = cell + 1; later < tiles.length; later++) {
                parity += later != blank && tiles[later] < tiles[cell] ? 1 : 0;
            }
        }
        return parity % 2 == 0;
    }

    /** Its position text, such as {@code 3x3:8,1,7,5,2,4,3,0,6}. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(",", width + "x" + height() + ":", "");
        for (byte tile : tiles) {
            text.add(Integer.toString(tile));
        }
        return text.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && width == board.width && Arrays.equals(tiles, board.tiles);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(tiles);
    }
}
