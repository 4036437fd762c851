package org.dolanan.game.blocks.internal.player;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.dolanan.game.blocks.Piece;
import org.dolanan.game.blocks.Placement;
import org.dolanan.game.blocks.Shape;
import org.dolanan.game.blocks.Well;
import org.jspecify.annotations.Nullable;

/**
 * Finds the best straight drop, as asking the {@link Judge} about each would, but faster. It keeps the well as a long for
 * each column, measures it once, and then only what each drop changes. It serves one thread.
 */
final class Surveyor {
    private static final int MOST_DIVERSITY = 5;
    /** Every shape is taken to be this wide, with empty columns, so that loops over it have a fixed length. */
    private static final int WIDEST = 4;

    private static final int ROOM = Well.MAX_WIDTH + WIDEST + 1;

    /** One turn of a shape: each column's cells, with the shape's lowest row as bit 0. */
    private record Profile(int width, int height, long[] cells, int[] bottoms, int sideways) {
        static Profile of(Shape shape, int turn) {
            long[] cells = new long[WIDEST];
            int sideways = 0;
            for (int row = 0; row < shape.height(turn); row++) {
                int bits = shape.bits(turn, row);
                sideways += Integer.bitCount(bits & bits >> 1);
                for (int column = 0; column < WIDEST; column++) {
                    cells[column] |= (bits >> column & 1) << row;
                }
            }
            int[] bottoms =
                    LongStream.of(cells).mapToInt(Long::numberOfTrailingZeros).toArray();
            return new Profile(shape.width(turn), shape.height(turn), cells, bottoms, sideways);
        }
    }

    private final Profile[] profiles = IntStream.range(0, 4 * Shape.ALL.size())
            .mapToObj(index -> Profile.of(Shape.ALL.get(index / 4), index % 4))
            .toArray(Profile[]::new);
    private final Judge judge = new Judge();
    /** Column x is at x + 1, between full walls. */
    private final long[] columns = new long[ROOM];

    private final long[] trial = new long[ROOM];
    private final int[] heights = new int[ROOM];
    /** The wells of the columns up to each. */
    private final int[] wellsUpTo = new int[ROOM];
    /** The rows that are full in all columns up to each, and from each on. */
    private final long[] fullUpTo = new long[ROOM];

    private final long[] fullFrom = new long[ROOM];
    /** Each drop, by turn and then column, with its features as good as they can be if they are not yet all known. */
    private final @Nullable Features[] hoped = new @Nullable Features[4 * ROOM];

    private final double[] hopes = new double[4 * ROOM];
    private Well well = Well.empty(0, 0, 0);
    private Weights weights = Weights.DT_10;
    private boolean judgeHasLooked;
    private int rowChanges;
    private int columnChanges;
    private int holes;
    private int holeDepth;
    private long holeRows;

    /** The first of the best placements, or the first of all if none fits. */
    Placement best(Well newWell, Shape shape) {
        look(newWell);
        int best = 0;
        for (int turn = 0; turn < shape.distinctTurns(); turn++) {
            Profile profile = profiles[4 * shape.ordinal() + turn];
            for (int column = 0; column + profile.width() <= well.width(); column++) {
                int drop = turn * ROOM + column;
                hopes[drop] = hope(shape, turn, profile, column);
                best = hopes[drop] > hopes[best] ? drop : best;
            }
        }
        double bestWorth = worth(shape, best);
        for (int turn = 0; turn < shape.distinctTurns(); turn++) {
            int last = turn * ROOM + well.width() - shape.width(turn);
            for (int drop = turn * ROOM; drop <= last; drop++) {
                if (hopes[drop] >= bestWorth && drop != best) {
                    double worth = worth(shape, drop);
                    if (worth > bestWorth || worth == bestWorth && drop < best) {
                        bestWorth = worth;
                        best = drop;
                    }
                }
            }
        }
        return new Placement(best / ROOM, best % ROOM);
    }

    private static int height(long column) {
        return Long.SIZE - Long.numberOfLeadingZeros(column);
    }

    private void look(Well newWell) {
        well = newWell;
        weights = Weights.suiting(well);
        judgeHasLooked = false;
        int width = well.width();
        Arrays.fill(columns, -1);
        Arrays.fill(columns, 1, width + 1, 0);
        rowChanges = 2 * (well.ceiling() - well.top());
        for (int row = 0; row < well.top(); row++) {
            int bits = well.bits(row);
            rowChanges += Integer.bitCount((bits << 1 | 1) ^ (bits | 1 << width));
            for (int at = 1; at <= width; at++, bits >>= 1) {
                columns[at] |= (bits & 1L) << row;
            }
        }
        columnChanges = 0;
        holes = 0;
        holeDepth = 0;
        holeRows = 0;
        fullUpTo[0] = -1;
        fullFrom[width + 1] = -1;
        for (int at = 1; at <= width; at++) {
            long column = columns[at];
            heights[at] = height(column);
            long hidden = (1L << heights[at]) - 1 & ~column;
            columnChanges += Long.bitCount(column ^ (column << 1 | 1));
            holes += Long.bitCount(hidden);
            holeDepth += Long.bitCount(column & column + 1);
            holeRows |= hidden;
            wellsUpTo[at] = wellsUpTo[at - 1] + wells(columns, at);
            fullUpTo[at] = fullUpTo[at - 1] & column;
            fullFrom[width + 1 - at] = fullFrom[width + 2 - at] & columns[width + 1 - at];
        }
    }

    private static int wells(long[] columns, int at) {
        long empty = ~columns[at];
        int sum = 0;
        for (long open = empty & columns[at - 1] & columns[at + 1]; open != 0; open = open >>> 1 & empty) {
            sum += Long.bitCount(open);
        }
        return sum;
    }

    /** The most that a drop can be worth: as if it left no wells nearby, and the most diverse steps. */
    private double hope(Shape shape, int turn, Profile profile, int column) {
        hoped[turn * ROOM + column] = null;
        int rest = rest(profile, column);
        if (rest + profile.height() > well.height()) {
            return Double.NEGATIVE_INFINITY;
        }
        long full = fullUpTo[column] & fullFrom[column + profile.width() + 1];
        long rows = holeRows;
        int contacts = profile.sideways();
        int newHoles = 0;
        int newRoofs = 0;
        int newDepth = 0;
        for (int index = 0; index < WIDEST; index++) {
            int at = column + 1 + index;
            long cells = profile.cells()[index] << rest;
            long grown = columns[at] | cells;
            long hidden = (cells & -cells) - (1L << heights[at]) & -cells >> 63;
            full &= grown;
            rows |= hidden;
            contacts += Long.bitCount(cells & columns[at - 1]) + Long.bitCount(cells & columns[at + 1]);
            newHoles += Long.bitCount(hidden);
            newRoofs += (int) (-hidden >>> 63);
            newDepth += Long.bitCount(cells & grown + 1);
        }
        if (full != 0) {
            return afterClearing(new Piece(shape, turn, column, rest));
        }
        int farWells = wellsUpTo[well.width()]
                - wellsUpTo[Math.min(well.width(), column + profile.width() + 1)]
                + wellsUpTo[Math.max(0, column - 1)];
        Features features = new Features(
                rest + (profile.height() - 1) / 2.0,
                0,
                rowChanges + 8 - 2 * contacts,
                columnChanges + 2 * newRoofs,
                holes + newHoles,
                farWells,
                holeDepth + newDepth,
                Long.bitCount(rows),
                MOST_DIVERSITY);
        hoped[turn * ROOM + column] = features;
        return weights.sum(features);
    }

    private int rest(Profile profile, int column) {
        int rest = 0;
        for (int index = 0; index < WIDEST; index++) {
            rest = Math.max(rest, heights[column + 1 + index] - profile.bottoms()[index]);
        }
        return rest;
    }

    private double worth(Shape shape, int drop) {
        Features features = hoped[drop];
        if (features == null) {
            return hopes[drop];
        }
        Profile profile = profiles[4 * shape.ordinal() + drop / ROOM];
        int column = drop % ROOM;
        int rest = rest(profile, column);
        System.arraycopy(columns, 0, trial, 0, ROOM);
        for (int index = 0; index < WIDEST; index++) {
            trial[column + 1 + index] |= profile.cells()[index] << rest;
        }
        int wells = features.wells();
        for (int at = Math.max(1, column); at <= Math.min(well.width(), column + profile.width() + 1); at++) {
            wells += wells(trial, at);
        }
        return weights.sum(features.with(wells, diversity()));
    }

    private int diversity() {
        long seen = 0;
        int before = height(trial[1]);
        for (int at = 2; at <= well.width(); at++) {
            int height = height(trial[at]);
            seen |= 1L << height - before + 2;
            before = height;
        }
        return Long.bitCount(seen & 0b11111);
    }

    private double afterClearing(Piece piece) {
        if (!judgeHasLooked) {
            judge.look(well);
            judgeHasLooked = true;
        }
        return judge.worth(piece);
    }
}
