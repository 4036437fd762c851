package org.dolanan.game.popstar.internal.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dolanan.api.opponent.Budget;
import org.dolanan.api.opponent.PlayerContext;
import org.dolanan.api.rules.Dice;
import org.dolanan.game.popstar.part.Scoring;
import org.dolanan.game.popstar.state.Position;

/**
 * Looks for the best way to finish one board, by many {@link Beam} sweeps with differently shaken weights. The first
 * start from the board itself. Later ones keep the beginning of one of the best lines, and look for a better end.
 */
public final class LineSearch {
    /** The memory of all beams together. */
    private static final long BYTES = 160 << 20;

    private static final int MOST_THREADS = 8;

    private final Packing packing;
    private final int colours;
    private final Scoring scoring;
    private final PlayerContext context;
    private final SweepSettings settings;
    private final long[] points;
    private final double stake;
    private final Weights weights;
    private final List<Beam> beams = new ArrayList<>();

    /** A search for boards of one variant, which keeps its memory from call to call. */
    public LineSearch(int columns, int rows, int colours, Scoring scoring, PlayerContext context) {
        this(columns, rows, colours, scoring, context, SweepSettings.USUAL);
    }

    LineSearch(int columns, int rows, int colours, Scoring scoring, PlayerContext context, SweepSettings settings) {
        this.settings = settings;
        this.colours = colours;
        this.scoring = scoring;
        this.context = context;
        packing = new Packing(columns, rows);
        points = points(scoring, columns * rows);
        stake = stake(scoring, columns * rows, colours);
        weights = Weights.suiting(points[2]);
    }

    /** The points of a group, by its size. */
    static long[] points(Scoring scoring, int cells) {
        return IntStream.rangeClosed(0, cells)
                .mapToLong(size -> size < 2 ? 0 : scoring.group(size))
                .toArray();
    }

    /** About what a board is worth: the bonus for clearing it, and one colour popped whole. */
    static double stake(Scoring scoring, int cells, int colours) {
        long bonus = scoring.boardEnd(Collections.nCopies(Position.MAX_COLOURS, 0));
        return Math.max(1, Math.abs(bonus) + Math.abs(scoring.group(Math.max(2, cells / colours))));
    }

    /**
     * The best line within the budget, for cells that run up each column in turn and hold a group. There is an answer
     * whatever the budget.
     *
     * @param onBest told of each better line
     */
    public Line best(byte[] cells, Optional<Line> known, Budget<?> budget, Dice dice, Consumer<Line> onBest) {
        BestLines bestLines = new BestLines(onBest);
        known.ifPresent(bestLines::add);
        BudgetShares shares = new BudgetShares(budget);
        Dice.Roller roller = dice.roller();
        int threads = shares.isTimed() ? Math.max(1, Math.min(MOST_THREADS, context.threads())) : 1;
        while (beams.size() < threads) {
            beams.add(new Beam(packing, scoring, points, colours));
        }
        int widest = Beam.widest(packing, BYTES / threads);
        List<CompletableFuture<?>> helpers = new ArrayList<>();
        for (Beam beam : beams.subList(1, threads)) {
            Worker helper = new Worker(
                    cells, bestLines, shares, beam, widest, roller.split().roller());
            helpers.add(CompletableFuture.runAsync(helper::run, context.executor()));
        }
        new Worker(cells, bestLines, shares, beams.get(0), widest, roller).run();
        helpers.forEach(CompletableFuture::join);
        return bestLines.ranked(0);
    }

    private final class Worker {
        private final byte[] cells;
        private final BestLines bestLines;
        private final BudgetShares shares;
        private final Beam beam;
        private final int widest;
        private final Dice.Roller roller;

        Worker(byte[] cells, BestLines bestLines, BudgetShares shares, Beam beam, int widest, Dice.Roller roller) {
            this.cells = cells;
            this.bestLines = bestLines;
            this.shares = shares;
            this.beam = beam;
            this.widest = widest;
            this.roller = roller;
        }

        void run() {
            while (bestLines.isEmpty() || !shares.isSpent() && !bestLines.isExact()) {
                double late = (shares.used() - settings.opening()) / (1 - settings.opening());
                if (late < 0 || bestLines.isEmpty()) {
                    sweep(List.of());
                } else {
                    List<Integer> line = bestLines
                            .ranked((int) (uniform() * uniform() * BestLines.SIZE * (1 - late)))
                            .cells();
                    sweep(line.subList(
                            0, (int) (line.size() * (settings.drift() * late + settings.kept() * uniform()))));
                }
            }
        }

        private double uniform() {
            return (roller.next() >>> 11) * 0x1p-53;
        }

        private void sweep(List<Integer> kept) {
            long[] board = packing.pack(cells, IntStream.rangeClosed(1, colours).toArray());
            Groups groups = new Groups(packing);
            long gain = 0;
            for (int cell : kept) {
                groups.look(board);
                groups.forget();
                gain += points[groups.flood(packing.word(cell), packing.bit(cell))];
                packing.pop(board, groups.found, board);
            }
            byte[] rest = packing.unpack(board, cells.length);
            int[] counts = counts(rest);
            double size = (double) IntStream.of(counts).sum()
                    / IntStream.of(counts(cells)).sum();
            long toBeat = bestLines.toBeat(kept);
            Optional<Line> found = beam.sweep(
                    rest,
                    ranking(counts),
                    weights.shaken(settings.shake(), roller).bolder(settings.ambition() * uniform()),
                    stake,
                    toBeat == Long.MIN_VALUE ? toBeat : toBeat - gain,
                    shares.sweepBudget(settings.sweep() * size * size, widest));
            if (found.isEmpty()) {
                return;
            }
            Line end = found.get();
            List<Integer> whole =
                    Stream.concat(kept.stream(), end.cells().stream()).toList();
            bestLines.add(new Line(whole, gain + end.gain(), end.exact() && kept.isEmpty()));
        }

        private int[] counts(byte[] board) {
            int[] counts = new int[colours];
            for (byte colour : board) {
                if (colour >= 0) {
                    counts[colour]++;
                }
            }
            return counts;
        }

        /** The colours, commonest first but for some chance, so that a close second is spared too at times. */
        private int[] ranking(int[] counts) {
            double[] luck = IntStream.of(counts)
                    .mapToDouble(count -> count * (1 + settings.luck() * uniform()))
                    .toArray();
            return IntStream.range(0, colours)
                    .boxed()
                    .sorted(Comparator.comparingDouble(colour -> -luck[colour]))
                    .mapToInt(Integer::intValue)
                    .toArray();
        }
    }
}
