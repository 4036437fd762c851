package org.dolanan.game.blocks;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The blocks that have come to rest. It is immutable, and stores only the rows up to the highest block. */
public final class Well {
    public static final int MAX_WIDTH = 20;

    private static final int SHAPE_BITS = 3;
    private static final int SHAPE_MASK = 7;

    private final int width;
    private final int height;
    private final int ceiling;
    private final int[] filled;
    private final long[] shapes;

    private Well(int width, int height, int ceiling, int[] filled, long[] shapes) {
        this.width = width;
        this.height = height;
        this.ceiling = ceiling;
        this.filled = filled;
        this.shapes = shapes;
    }

    /** An empty well, with hidden rows above its height and at most 64 rows in all. */
    public static Well empty(int width, int height, int hiddenRows) {
        Objects.checkIndex(width, MAX_WIDTH + 1);
        Objects.checkIndex(height + hiddenRows, Long.SIZE + 1);
        return new Well(width, height, height + hiddenRows, new int[0], new long[0]);
    }

    public int width() {
        return width;
    }

    /** The number of rows in view. */
    public int height() {
        return height;
    }

    /** The number of rows, hidden ones included. */
    public int ceiling() {
        return ceiling;
    }

    /** The number of rows up to the highest block. */
    public int top() {
        return filled.length;
    }

    /** The filled cells of a row, with column 0 as bit 0. */
    public int bits(int row) {
        return row < filled.length ? filled[row] : 0;
    }

    /** The shape that a cell's block came from, if the cell is filled. */
    public Optional<Shape> shapeAt(int column, int row) {
        return (bits(row) >> column & 1) == 0
                ? Optional.empty()
                : Optional.of(Shape.ALL.get((int) (shapes[row] >> column * SHAPE_BITS) & SHAPE_MASK));
    }

    /** Whether a cell is filled or outside. */
    public boolean isBlocked(int column, int row) {
        return column < 0 || column >= width || row < 0 || row >= ceiling || (bits(row) >> column & 1) != 0;
    }

    public boolean fits(Piece piece) {
        return piece.column() >= 0
                && piece.column() + piece.width() <= width
                && piece.row() + piece.height() <= ceiling
                && isClear(piece, piece.row());
    }

    /** Where a piece comes to rest if it falls straight. It may start above the ceiling. */
    public Piece drop(Piece piece) {
        int row = Math.min(piece.row(), top());
        while (isClear(piece, row - 1)) {
            row--;
        }
        return piece.shifted(0, row - piece.row());
    }

    private boolean isClear(Piece piece, int bottom) {
        for (int row = 0; bottom >= 0 && row < piece.height(); row++) {
            if ((bits(bottom + row) & piece.shape().bits(piece.turn(), row) << piece.column()) != 0) {
                return false;
            }
        }
        return bottom >= 0;
    }

    /** With a piece that fits. Full rows stay. */
    public Well with(Piece piece) {
        Well well = grownTo(piece.row() + piece.height());
        for (int row = piece.row(); row < piece.row() + piece.height(); row++) {
            for (int bits = piece.bits(row); bits != 0; bits &= bits - 1) {
                well.fill(Integer.numberOfTrailingZeros(bits), row, piece.shape());
            }
        }
        return well;
    }

    /** With one more block, in an empty cell. */
    public Well with(int column, int row, Shape shape) {
        Well well = grownTo(row + 1);
        well.fill(column, row, shape);
        return well;
    }

    private Well grownTo(int rows) {
        int top = Math.max(top(), rows);
        return new Well(width, height, ceiling, Arrays.copyOf(filled, top), Arrays.copyOf(shapes, top));
    }

    private void fill(int column, int row, Shape shape) {
        filled[row] |= 1 << column;
        shapes[row] |= (long) shape.ordinal() << column * SHAPE_BITS;
    }

    /** The rows without a gap, with row 0 as bit 0. */
    public long fullRows() {
        long full = 0;
        for (int row = 0; row < filled.length; row++) {
            full |= filled[row] == (1 << width) - 1 ? 1L << row : 0;
        }
        return full;
    }

    /** Without its full rows; those above them move down. */
    public Well cleared() {
        long full = fullRows();
        if (full == 0) {
            return this;
        }
        int[] keptFilled = new int[top()];
        long[] keptShapes = new long[top()];
        int kept = 0;
        int top = 0;
        for (int row = 0; row < filled.length; row++) {
            if ((full >> row & 1) == 0) {
                keptFilled[kept] = filled[row];
                keptShapes[kept++] = shapes[row];
                top = filled[row] == 0 ? top : kept;
            }
        }
        return new Well(width, height, ceiling, Arrays.copyOf(keptFilled, top), Arrays.copyOf(keptShapes, top));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Well well
                && width == well.width
                && height == well.height
                && ceiling == well.ceiling
                && Arrays.equals(filled, well.filled)
                && Arrays.equals(shapes, well.shapes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(filled);
    }
}
