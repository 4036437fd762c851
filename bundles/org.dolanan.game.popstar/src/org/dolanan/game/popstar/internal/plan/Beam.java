package org.dolanan.game.popstar.internal.plan;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dolanan.api.rules.Dice;
import org.dolanan.game.popstar.part.Scoring;
import org.dolanan.game.popstar.state.Position;

/**
 * A beam search that spares one colour, so that it gathers into one great group. Boards compete with those that have
 * as many stars left, however many moves that took.
 *
 * <p>Measuring a board is the dearest step, and most boards are pushed out of their layer before its turn comes. So a board
 * whose move is in the {@link MoveMemory} waits with a foretold promise, and is measured only if it is still there then.
 */
final class Beam {
    /** Layers further ahead than this hold fewer boards, so that all of them together hold about twice this many widths. */
    private static final int NEAR = 10;
    /** How many boards wait in a layer for each that is expanded, so that there are unlike ones to choose from. */
    private static final int WAITING = 16;
    /** How many of them are measured for each that is expanded, since a foretold promise may prove wrong. */
    private static final int SHORTLIST = 2;
    /** What a board's promise loses, in units, for each point of its {@link Repetition}. */
    private static final int REPETITION = 250;
    /** How much better, in units, a move is taken to be than it is remembered. */
    private static final int SLACK = 1;
    /** With fewer stars than this every board is measured at once, since it may be finished. */
    private static final int ENDGAME = 30;
    /** Promises are whole numbers of this fraction of a unit. */
    private static final int GRAIN = 16;

    /** The promise of a board that has no group. */
    private static final int FINISHED = Integer.MIN_VALUE;

    private static final int HASH = 0;
    private static final int GAIN = 1;
    private static final int STEP = 2;
    private static final int PROMISE = 3;
    /** One if the promise is foretold, and zero if it is measured. */
    private static final int FORETOLD = 4;

    private static final int BOARD = 5;
    private static final int PLACE_BITS = 10;

    private final Packing packing;
    private final EndScores endScores;
    private final long[] points;
    private final int colours;
    private final BoardEvaluator evaluator;
    private final Groups groups;
    private final MoveMemory memory;
    private final Repetition repetition;
    private final RecordPool boards;
    /** For each board that was expanded, the one before it and the move between. */
    private final RecordPool trail = new RecordPool(1);

    private final long[] board;
    private final long[] child;
    private final int[] counts = new int[Position.MAX_COLOURS + 1];
    private final int[] codes;
    /** By colour, the stars at the end of a board. */
    private final int[] left;

    private int[] slotsByHash = new int[0];
    private Layer[] layers = new Layer[0];
    /** By the number of other stars: for clearing up, and for gathering. */
    private float[][] weights = new float[0][];
    /** The fewest spared stars that are still worth gathering. */
    private int gatheringFrom;

    private double unit;
    /** How many boards may wait in a near layer. */
    private int room;

    private int reached;
    private int expanded;
    private boolean complete;
    private boolean stopped;
    private long toBeat;
    private long bestGain;
    private long bestStep;

    Beam(Packing packing, Scoring scoring, long[] points, int colours) {
        this.packing = packing;
        endScores = new EndScores(scoring);
        this.points = points;
        this.colours = colours;
        evaluator = new BoardEvaluator(packing, points, colours);
        memory = new MoveMemory(packing);
        repetition = new Repetition(packing);
        groups = new Groups(packing);
        boards = new RecordPool(BOARD + packing.words * Packing.PLANES);
        board = packing.blank();
        child = packing.blank();
        codes = new int[colours];
        left = new int[colours];
    }

    /** The greatest width whose boards, trail and index fit in this many bytes. At that width, only the shortlist waits. */
    static int widest(Packing packing, long bytes) {
        int slot = Long.BYTES * (BOARD + packing.words * Packing.PLANES + 4);
        return (int)
                (bytes / (2 * NEAR * SHORTLIST * slot + packing.words * Long.bitCount(packing.cells) * Long.BYTES));
    }

    /**
     * The best line that one sweep finds from a board with a group. If its budget stops it, the line is ended in haste.
     *
     * @param toBeat the gain of a line that is known. Boards that cannot reach it are dropped, so there may be no line.
     */
    Optional<Line> sweep(
            byte[] cells, int[] ranking, Weights table, double stake, long toBeat, SweepBudget sweepBudget) {
        begin(cells, ranking, table, stake);
        this.toBeat = toBeat;
        boolean exact = advance(layers.length, sweepBudget) && complete;
        return bestGain == Long.MIN_VALUE ? Optional.empty() : Optional.of(line(exact));
    }

    /** Expands the layers before this depth, and says whether the budget lasted. */
    boolean advance(int until, SweepBudget sweepBudget) {
        for (; reached < Math.min(until, layers.length); reached++) {
            int width = sweepBudget.width(expanded, Math.max(1, layers.length - 1 - reached));
            room = (int) Math.min(width * WAITING, (long) sweepBudget.widest() * SHORTLIST);
            if (slotsByHash.length < 2 * NEAR * room) {
                slotsByHash = new int[Integer.highestOneBit(8 * NEAR * room)];
            }
            int[] shortlist = choose(layers[reached].drain(), SHORTLIST * width);
            for (int slot : shortlist) {
                confirm(slot, sweepBudget);
            }
            int[] slots = choose(shortlist, width);
            if (stopped) {
                hurry(slots[0]);
                return false;
            }
            expanded = slots.length;
            for (int slot : slots) {
                if (promiseOf(slot) != FINISHED && !expand(slot, reached, sweepBudget)) {
                    hurry(slot);
                    return false;
                }
                boards.release(slot);
            }
        }
        return true;
    }

    /** Keeps at most this many boards, the best first, and drops the rest. A board counts for less if it repeats better ones. */
    private int[] choose(int[] slots, int most) {
        int[] byPromise = Layer.ranked(slots, this::promiseOf);
        if (slots.length <= most) {
            return byPromise;
        }
        complete = false;
        repetition.begin(slots.length);
        int[] ranked = Layer.ranked(byPromise, slot -> {
            boards.read(slot, BOARD, board);
            int promise = promiseOf(slot);
            return promise == FINISHED ? promise : promise - (int) (REPETITION * GRAIN * repetition.add(board));
        });
        Arrays.stream(ranked, most, ranked.length).forEach(boards::release);
        return Arrays.copyOf(ranked, most);
    }

    private int promiseOf(int slot) {
        return (int) boards.get(slot, PROMISE);
    }

    /** Measures a board whose layer has its turn. Once the budget is spent, a foretold promise has to do. */
    private void confirm(int slot, SweepBudget sweepBudget) {
        if (boards.get(slot, FORETOLD) != 0 && !stopped) {
            measured(slot, reached);
            stopped = !sweepBudget.tick();
        }
    }

    /** The promise of a waiting board, which is measured now if it was only foretold. */
    private int measured(int slot, int depth) {
        if (boards.get(slot, FORETOLD) != 0) {
            boards.read(slot, BOARD, child);
            count(child);
            boards.set(slot, PROMISE, measure(depth, boards.get(slot, GAIN), boards.get(slot, STEP)));
            boards.set(slot, FORETOLD, 0);
        }
        return promiseOf(slot);
    }

    /** The boards of the next layer. Their colours are numbered by rank, so the spared one is 0. */
    List<byte[]> waiting(int cells) {
        return IntStream.of(layers[reached].slots())
                .filter(slot -> measured(slot, reached) != FINISHED)
                .mapToObj(slot -> {
                    boards.read(slot, BOARD, board);
                    byte[] ranks = packing.unpack(board, cells);
                    for (int cell = 0; cell < cells; cell++) {
                        int code = ranks[cell] + 1;
                        ranks[cell] =
                                (byte) (code == 0 ? -1 : code == Packing.SPARED ? 0 : Math.min(code, Packing.SPARED));
                    }
                    return ranks;
                })
                .toList();
    }

    /** The most that any line so far has gained, or is expected to gain if it is unfinished. */
    double outlook() {
        double best = Double.NEGATIVE_INFINITY;
        for (int depth = reached; depth < layers.length; depth++) {
            for (int slot : layers[depth].slots()) {
                best = Math.max(best, measured(slot, depth) * unit / GRAIN);
            }
        }
        return Math.max(best, bestGain);
    }

    /** Starts a sweep, given the colours from the spared one to the rarest. */
    void begin(byte[] cells, int[] ranking, Weights table, double stake) {
        for (int rank = 0; rank < colours; rank++) {
            codes[ranking[rank]] = Packing.codeOfRank(rank);
        }
        long[] root = packing.pack(cells, codes);
        count(root);
        int stars = Arrays.stream(counts).sum();

        unit = stake * Weights.UNIT;
        layers = new Layer[stars + 1];
        gatheringFrom = Weights.gatheringFrom(cells.length, colours);
        int others = stars - counts[Packing.SPARED];
        weights = new float[2 * others + 2][];
        Arrays.setAll(layers, depth -> new Layer());
        Arrays.setAll(weights, index -> table.at(index % 2 == 1, (double) (index / 2) / cells.length, unit));
        slotsByHash = new int[0];
        boards.clear();
        trail.clear();
        memory.clear();
        reached = 0;
        expanded = 0;
        complete = true;
        stopped = false;
        toBeat = Long.MIN_VALUE;
        bestGain = Long.MIN_VALUE;
        int slot = boards.take();
        boards.write(slot, BOARD, root);
        boards.set(slot, HASH, 0);
        boards.set(slot, GAIN, 0);
        boards.set(slot, STEP, -1);
        boards.set(slot, FORETOLD, 0);
        evaluator.measure(root, counts);
        boards.set(slot, PROMISE, promise(evaluator.worth(weights(0))));
        layers[0].add(0, slot);
    }

    private void count(long[] stars) {
        for (int code : codes) {
            int sum = 0;
            for (int word = 0; word < packing.words; word++) {
                sum += Long.bitCount(Packing.stars(stars, word, code));
            }
            counts[code] = sum;
        }
    }

    /** The weights for the board that is counted. */
    private float[] weights(int depth) {
        int spared = counts[Packing.SPARED];
        return weights[2 * (layers.length - 1 - depth - spared) + (spared >= gatheringFrom ? 1 : 0)];
    }

    private int onTrail(long step) {
        int index = trail.take();
        trail.set(index, 0, step);
        return index;
    }

    private boolean expand(int slot, int depth, SweepBudget sweepBudget) {
        boards.read(slot, BOARD, board);
        long gain = boards.get(slot, GAIN);
        int promise = promiseOf(slot);
        long from = (long) onTrail(boards.get(slot, STEP)) << PLACE_BITS;
        count(board);
        groups.look(board);
        memory.look(board, counts[Packing.SPARED]);
        boolean foretelling = layers.length - depth > ENDGAME;
        for (int word = 0; word < packing.words; word++) {
            for (long starts = groups.up[word] | groups.right[word]; starts != 0; ) {
                int shift = Long.numberOfTrailingZeros(starts);
                groups.forget();
                int size = groups.flood(word, 1L << shift);
                starts &= ~groups.found[word];
                if (word > 0 && groups.found[word - 1] != 0) {
                    continue;
                }
                long key = memory.key(groups.found, word, shift);
                int known = foretelling ? memory.change(key, depth) : MoveMemory.UNKNOWN;
                int foretold = known == MoveMemory.UNKNOWN ? known : promise + known + SLACK * GRAIN;
                if (known != MoveMemory.UNKNOWN
                        && isFull(depth + size, size)
                        && foretold <= layers[depth + size].leastPromise()) {
                    complete = false;
                    continue;
                }
                int code = Packing.code(board, word, shift);
                counts[code] -= size;
                int childPromise =
                        consider(depth + size, size, gain + points[size], from | word * Long.SIZE + shift, foretold);
                counts[code] += size;
                if (known != MoveMemory.UNKNOWN) {
                    continue;
                }
                if (childPromise != MoveMemory.UNKNOWN) {
                    memory.remember(key, depth, childPromise - promise);
                }
                if (!sweepBudget.tick()) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean isFull(int depth, int leap) {
        return layers[depth].size() >= (leap <= NEAR ? room : 1 + room * NEAR * NEAR / (leap * leap));
    }

    /**
     * Pops the group that was found, and keeps the child if it is among its layer's best. It gives the child's promise, which
     * is unknown if the child is hopeless, has no group or waits unmeasured.
     *
     * @param foretold its promise, or unknown if it must be measured
     */
    private int consider(int depth, int leap, long gain, long step, int foretold) {
        // A mod's scoring may break the ceiling, so a sweep that can still be exact does not rely on it.
        if (!complete && gain + ceiling() < toBeat) {
            return MoveMemory.UNKNOWN;
        }
        packing.pop(board, groups.found, child);
        long hash = hash();
        int place = (int) (hash >>> Integer.SIZE) & slotsByHash.length - 1;
        int twin = slotsByHash[place];
        if (boards.get(twin, HASH) == hash) {
            int promise = improve(twin, gain, step);
            return boards.get(twin, FORETOLD) == 0 ? promise : MoveMemory.UNKNOWN;
        }
        int promise = foretold == MoveMemory.UNKNOWN ? measure(depth, gain, step) : foretold;
        if (promise == FINISHED) {
            return MoveMemory.UNKNOWN;
        }
        Layer layer = layers[depth];
        boolean full = isFull(depth, leap);
        complete &= !full;
        int slot = full ? evict(layer, promise) : boards.take();
        if (slot < 0) {
            return promise;
        }
        if (!full) {
            layer.add(promise, slot);
        }
        slotsByHash[place] = slot;
        boards.set(slot, HASH, hash);
        boards.set(slot, GAIN, gain);
        boards.set(slot, STEP, step);
        boards.set(slot, PROMISE, promise);
        boards.set(slot, FORETOLD, foretold == MoveMemory.UNKNOWN ? 0 : 1);
        boards.write(slot, BOARD, child);
        return promise;
    }

    /** The promise of the child, which must be counted. If it has no group, its line ends here. */
    private int measure(int depth, long gain, long step) {
        if (!evaluator.measure(child, counts)) {
            finish(gain, step);
            return FINISHED;
        }
        return promise((double) gain + evaluator.worth(weights(depth)));
    }

    private int promise(double worth) {
        return (int) (worth * GRAIN / unit);
    }

    private long hash() {
        long hash = 1L << 63;
        for (int at = 0; at < packing.words * Packing.PLANES; at++) {
            hash = (hash ^ child[at]) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 29;
        }
        return Dice.mix(hash);
    }

    /** Gives the promise of another way to a waiting board, and takes it if it is better. The heap is put right when the board comes to its top. */
    private int improve(int slot, long gain, long step) {
        long extra = gain - boards.get(slot, GAIN);
        int promise = promiseOf(slot) + promise(extra);
        if (extra > 0) {
            boards.set(slot, GAIN, gain);
            boards.set(slot, STEP, step);
            boards.set(slot, PROMISE, promise);
        }
        return promise;
    }

    /** The slot of the layer's least board, which this promise has replaced in the heap; or -1 if it is no better. */
    private int evict(Layer layer, int promise) {
        while (promise > layer.leastPromise()) {
            int slot = layer.leastSlot();
            int current = promiseOf(slot);
            if (current == layer.leastPromise()) {
                layer.replaceLeast(promise, slot);
                return slot;
            }
            layer.replaceLeast(current, slot);
        }
        return -1;
    }

    /** The most that the board which is counted can gain: each colour goes as one group, and only single stars stay. */
    private long ceiling() {
        long sum = 0;
        for (int colour = 0; colour < colours; colour++) {
            int stars = counts[codes[colour]];
            sum += points[stars];
            left[colour] = stars == 1 ? 1 : 0;
        }
        return sum + endScores.of(left);
    }

    private void finish(long gain, long step) {
        for (int colour = 0; colour < colours; colour++) {
            left[colour] = counts[codes[colour]];
        }
        long total = gain + endScores.of(left);
        if (total > bestGain) {
            bestGain = total;
            bestStep = step;
        }
    }

    /** Ends a board without search: the first group of another colour, for as long as there is one. */
    private void hurry(int slot) {
        boards.read(slot, BOARD, board);
        long gain = boards.get(slot, GAIN);
        long step = boards.get(slot, STEP);
        for (int place = firstGroup(); place >= 0; place = firstGroup()) {
            groups.forget();
            gain += points[groups.flood(place / Long.SIZE, 1L << place)];
            step = (long) onTrail(step) << PLACE_BITS | place;
            packing.pop(board, groups.found, board);
        }
        count(board);
        finish(gain, step);
    }

    private int firstGroup() {
        groups.look(board);
        int spared = -1;
        for (int word = 0; word < packing.words; word++) {
            long starts = groups.up[word] | groups.right[word];
            long others = starts & ~Packing.spared(board, word);
            if (others != 0) {
                return word * Long.SIZE + Long.numberOfTrailingZeros(others);
            }
            spared = spared < 0 && starts != 0 ? word * Long.SIZE + Long.numberOfTrailingZeros(starts) : spared;
        }
        return spared;
    }

    private Line line(boolean exact) {
        Deque<Integer> cells = new ArrayDeque<>();
        for (long step = bestStep; step >= 0; step = trail.get((int) (step >> PLACE_BITS), 0)) {
            cells.addFirst(packing.cell((int) step & (1 << PLACE_BITS) - 1));
        }
        return new Line(List.copyOf(cells), bestGain, exact);
    }
}
