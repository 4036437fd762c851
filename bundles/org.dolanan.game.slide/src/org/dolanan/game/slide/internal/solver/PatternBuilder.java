package org.dolanan.game.slide.internal.solver;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;

/**
 * Works out the {@link Patterns} by breadth-first search from the goal. Moves of other tiles are free, so a state is a
 * group's placement with the whole region that the blank can reach, as a bit for each cell.
 */
final class PatternBuilder {
    private static final int BOARD = 0xFFFF;
    private static final int NOT_LEFT = 0xEEEE;
    private static final int NOT_RIGHT = 0x7777;
    /** The placements of all three groups. */
    private static final double PLACEMENTS = 2.0 * 16 * 15 * 14 * 13 * 12 * 11 + 16 * 15 * 14;

    private static final int REPORT_EVERY = 1 << 16;

    private final DoublePredicate progress;
    private final byte[] tables = new byte[Patterns.BYTES];
    /** For each placement, the blank's cells from which its distance is known. */
    private final char[] settled = new char[1 << Patterns.GROUP_BITS];

    /** For each placement, the blank's cells from which it waits to be expanded. */
    private final char[] reached = new char[1 << Patterns.GROUP_BITS];

    private int measured;

    /** Progress is told the share that is done, and answers whether to go on. */
    PatternBuilder(DoublePredicate progress) {
        this.progress = progress;
    }

    /** The tables, unless the work was stopped. */
    Optional<byte[]> build() {
        for (int first = 0; first < Patterns.TILES.size(); first += Patterns.GROUP) {
            List<Integer> tiles =
                    Patterns.TILES.subList(first, Math.min(first + Patterns.GROUP, Patterns.TILES.size()));
            if (!measure(tiles, first / Patterns.GROUP << Patterns.GROUP_BITS)) {
                return Optional.empty();
            }
        }
        return Optional.of(tables);
    }

    private boolean measure(List<Integer> tiles, int offset) {
        int count = tiles.size();
        int goal = IntStream.range(0, count)
                .map(index -> tiles.get(index) - 1 << 4 * index)
                .sum();
        Arrays.fill(settled, (char) 0);
        reached[goal] = 1 << Patterns.CELLS - 1;
        BitSet frontier = new BitSet(1 << 4 * count);
        BitSet next = new BitSet(1 << 4 * count);
        frontier.set(goal);
        // A move changes the parity of a placement, so one array serves this depth and the next.
        for (int depth = 0; !frontier.isEmpty(); depth++) {
            for (int placement = frontier.nextSetBit(0);
                    placement >= 0;
                    placement = frontier.nextSetBit(placement + 1)) {
                if (settled[placement] == 0) {
                    tables[offset + placement] = (byte) depth;
                    if (++measured % REPORT_EVERY == 0 && !progress.test(measured / PLACEMENTS)) {
                        return false;
                    }
                }
                expand(placement, count, next);
            }
            frontier.clear();
            frontier.or(next);
            next.clear();
        }
        return true;
    }

    private void expand(int placement, int count, BitSet next) {
        int free = BOARD;
        for (int shift = 0; shift < 4 * count; shift += 4) {
            free ^= 1 << (placement >> shift & 15);
        }
        int region = reached[placement];
        for (int before = 0; region != before; region |= around(region) & free) {
            before = region;
        }
        reached[placement] = 0;
        settled[placement] |= (char) region;
        for (int shift = 0; shift < 4 * count; shift += 4) {
            int cell = placement >> shift & 15;
            for (int targets = around(1 << cell) & region; targets != 0; targets &= targets - 1) {
                int moved = placement + (Integer.numberOfTrailingZeros(targets) - cell << shift);
                if ((settled[moved] >> cell & 1) == 0) {
                    reached[moved] |= (char) (1 << cell);
                    next.set(moved);
                }
            }
        }
    }

    private static int around(int cells) {
        return cells << 1 & NOT_LEFT | cells >> 1 & NOT_RIGHT | cells << Patterns.SIDE | cells >> Patterns.SIDE;
    }
}
