package org.dolanan.game.slide.internal.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import org.dolanan.game.slide.Board;

/**
 * One IDA* search of the fifteen puzzle, estimating by the greater of what the {@link Patterns} say of a board and of its
 * mirror image. Threads share a long pass by taking the first few moves in turn.
 */
final class PatternSearch {
    private static final int BATCH = 4096;
    /** The moves that make up one share of a pass. */
    private static final int OPENING = 10;
    /** A pass is shared if the one before it had this many nodes. */
    private static final int WORTH_SHARING = 4096;

    private static final int LONGEST = 80;

    /** For each cell, its neighbours in four bits each, under a leading 1. */
    private static final int[] NEIGHBOURS = IntStream.range(0, Patterns.CELLS)
            .map(cell -> IntStream.of(Board.solved(Patterns.SIDE, Patterns.SIDE).neighbours(cell))
                    .reduce(1, (list, next) -> list << 4 | next))
            .toArray();
    /** For each tile's place in a placement, the place of its mirror image. */
    private static final int[] TWINS = Patterns.TILES.stream()
            .mapToInt(tile -> Patterns.TILES.indexOf(Patterns.mirrored(tile - 1) + 1))
            .toArray();

    private final Patterns patterns;
    private final Board board;
    private final LongPredicate budget;
    private final Executor executor;
    private final int threads;
    private final AtomicInteger nextOpening = new AtomicInteger();
    private volatile List<Integer> solution = List.of();
    private volatile boolean stopped;

    /** The budget is told of the nodes searched, from any of the threads, and answers whether to go on. */
    PatternSearch(Patterns patterns, Board board, LongPredicate budget, Executor executor, int threads) {
        this.patterns = patterns;
        this.board = board;
        this.budget = budget;
        this.executor = executor;
        this.threads = threads;
    }

    /** A shortest solution of an unsolved board, unless the budget ends first. */
    Optional<List<Integer>> shortest() {
        long nodes = 0;
        // Every solution has the parity of the displacement.
        for (int length = board.displacement(); solution.isEmpty() && !stopped; length += 2) {
            nextOpening.set(0);
            List<CompletableFuture<?>> helpers = new ArrayList<>();
            for (int helper = 1; helper < threads && nodes >= WORTH_SHARING; helper++) {
                helpers.add(CompletableFuture.runAsync(new Pass(length)::run, executor));
            }
            nodes = new Pass(length).run();
            helpers.forEach(CompletableFuture::join);
        }
        return Optional.of(solution).filter(line -> !line.isEmpty());
    }

    /** One thread's part in looking for a solution of one length. */
    private final class Pass {
        private final int length;
        private final int[] places = new int[LONGEST + 1];
        private long nodes;
        private int openingsSeen;
        private int openingTaken = -1;
        private boolean over;

        Pass(int length) {
            this.length = length;
        }

        long run() {
            long cells = 0;
            long placement = 0;
            long mirror = 0;
            for (int place = 0; place < TWINS.length; place++) {
                int cell = board.cellOf(Patterns.TILES.get(place));
                cells |= (long) place << 4 * cell;
                placement |= (long) cell << 4 * place;
                mirror |= (long) Patterns.mirrored(cell) << 4 * TWINS[place];
            }
            int estimates = patterns.moves(placement) << 8 | patterns.moves(mirror);
            if (search(cells, placement, mirror, estimates, board.blank() * 0x11, length)) {
                solution = IntStream.range(0, length)
                        .mapToObj(move -> Patterns.TILES.get(places[length - move]))
                        .toList();
            }
            if (!budget.test(nodes % BATCH)) {
                stopped = true;
            }
            return nodes;
        }

        /**
         * @param cells for each cell, the place of its tile in a placement
         * @param estimates those of the board and of its mirror image, a byte each
         * @param blanks the blank's last cell and its present one, four bits each
         */
        private boolean search(long cells, long placement, long mirror, int estimates, int blanks, int left) {
            if (left == 0) {
                return true;
            }
            if (length - left == OPENING && !takesOpening()) {
                return false;
            }
            int blank = blanks & 15;
            for (int list = NEIGHBOURS[blank]; list > 1 && !over; list >>= 4) {
                int from = list & 15;
                if (from == blanks >> 4) {
                    continue;
                }
                count();
                int place = (int) (cells >>> 4 * from) & 15;
                long moved = placement ^ (long) (from ^ blank) << 4 * place;
                int group = place / Patterns.GROUP;
                int plain = (estimates >> 8) + patterns.moves(moved, group) - patterns.moves(placement, group);
                int twin = TWINS[place];
                long image = mirror ^ (long) Patterns.mirrored(from ^ blank) << 4 * twin;
                int twinGroup = twin / Patterns.GROUP;
                int mirrored =
                        (estimates & 0xFF) + patterns.moves(image, twinGroup) - patterns.moves(mirror, twinGroup);
                if (Math.max(plain, mirrored) < left
                        && search(
                                cells ^ (long) place << 4 * from ^ (long) place << 4 * blank,
                                moved,
                                image,
                                plain << 8 | mirrored,
                                blank << 4 | from,
                                left - 1)) {
                    places[left] = place;
                    return true;
                }
            }
            return false;
        }

        /** All threads meet the openings in one order, and each takes the next that nobody has. */
        private boolean takesOpening() {
            if (openingTaken < openingsSeen) {
                openingTaken = nextOpening.getAndIncrement();
            }
            return openingsSeen++ == openingTaken;
        }

        private void count() {
            if (++nodes % BATCH == 0) {
                if (!budget.test(BATCH)) {
                    stopped = true;
                }
                over = stopped || !solution.isEmpty();
            }
        }
    }
}
