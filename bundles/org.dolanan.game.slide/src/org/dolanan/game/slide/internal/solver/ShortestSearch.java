package org.dolanan.game.slide.internal.solver;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import org.dolanan.game.slide.Board;

/** One IDA* search for a shortest solution, estimating by the tiles' distances from home and their linear conflicts. */
final class ShortestSearch {
    private static final int BATCH = 256;

    private final int width;
    private final int height;
    private final int[] tiles;
    private final int[] rowOf;
    private final int[] columnOf;
    private final int[][] neighbours;
    private final Board board;
    private final LongPredicate budget;
    private final Deque<Integer> line = new ArrayDeque<>();
    private long nodes;
    private boolean stopped;

    /** The budget is told of the nodes searched, and answers whether to go on. */
    ShortestSearch(Board board, LongPredicate budget) {
        this.board = board;
        this.budget = budget;
        width = board.width();
        height = board.height();
        tiles = new int[board.cells()];
        rowOf = new int[tiles.length];
        columnOf = new int[tiles.length];
        neighbours = new int[tiles.length][];
        for (int cell = 0; cell < tiles.length; cell++) {
            tiles[cell] = board.tileAt(cell);
            rowOf[cell] = cell / width;
            columnOf[cell] = cell % width;
            neighbours[cell] = board.neighbours(cell);
        }
    }

    /** A shortest solution, unless it has more moves than this or the budget ends first. */
    Optional<List<Integer>> within(int most) {
        int estimate = board.displacement()
                + IntStream.range(0, height).map(this::rowConflicts).sum()
                + IntStream.range(0, width).map(this::columnConflicts).sum();
        // Every solution has the parity of the estimate.
        for (int length = estimate; length <= most && !stopped; length += 2) {
            if (search(board.blank(), -1, estimate, length)) {
                return Optional.of(List.copyOf(line));
            }
        }
        return Optional.empty();
    }

    boolean wasStopped() {
        return stopped;
    }

    private boolean search(int blank, int previous, int estimate, int left) {
        if (estimate == 0) {
            return true;
        }
        if (++nodes % BATCH == 0) {
            stopped = !budget.test(BATCH);
        }
        for (int from : neighbours[blank]) {
            if (from == previous || stopped) {
                continue;
            }
            int tile = tiles[from];
            boolean vertical = columnOf[from] == columnOf[blank];
            int[] lineOf = vertical ? rowOf : columnOf;
            int home = lineOf[tile - 1];
            int next = estimate + Math.abs(lineOf[blank] - home) - Math.abs(lineOf[from] - home);
            // Conflicts change only where a tile enters or leaves the line that it belongs in.
            boolean crosses = lineOf[from] == home || lineOf[blank] == home;
            next -= crosses ? conflicts(vertical, home) : 0;
            tiles[blank] = tile;
            tiles[from] = Board.BLANK;
            next += crosses ? conflicts(vertical, home) : 0;
            if (next < left && search(from, blank, next, left - 1)) {
                line.addFirst(tile);
                return true;
            }
            tiles[from] = tile;
            tiles[blank] = Board.BLANK;
        }
        return false;
    }

    private int conflicts(boolean row, int index) {
        return row ? rowConflicts(index) : columnConflicts(index);
    }

    private int rowConflicts(int row) {
        return conflicts(row * width, 1, width, rowOf, columnOf);
    }

    private int columnConflicts(int column) {
        return conflicts(column, width, height, columnOf, rowOf);
    }

    /** Two moves for each tile that must leave its own line, since it is not in the longest run that is in order. */
    private int conflicts(int first, int stride, int length, int[] lineOf, int[] placeOf) {
        int belonging = 0;
        int runEnds = 0;
        for (int i = 0, cell = first; i < length; i++, cell += stride) {
            int home = tiles[cell] - 1;
            if (home >= 0 && lineOf[home] == lineOf[first]) {
                int place = 1 << placeOf[home];
                runEnds = runEnds ^ Integer.lowestOneBit(runEnds & -place) | place;
                belonging++;
            }
        }
        return 2 * (belonging - Integer.bitCount(runEnds));
    }
}
