package org.dolanan.game.fruitcrush.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.dolanan.game.fruitcrush.state.Position;
import org.dolanan.game.fruitcrush.state.Power;

/** What one wave of a move crushes, scores and makes. It is worked out before anything is removed. */
final class Wave {
    private static final int STRIPED_LINE = 4;
    private static final int RAINBOW_LINE = 5;

    final int number;
    final List<Tray.Line> lines;
    final BitSet crushed = new BitSet();
    /** The special fruit that this wave leaves behind, by cell. */
    final Map<Integer, Power> made = new TreeMap<>();
    /** The crushed fruit that lay in no line. */
    int blasted;

    long points;

    private final Tray tray;
    private final BitSet fired = new BitSet();

    /** {@code swapped} holds the move's two cells in its first wave, and none in a cascade. */
    Wave(Setup setup, Tray tray, int number, int... swapped) {
        this.tray = tray;
        this.number = number;
        lines = tray.lines();
        for (Tray.Line line : lines) {
            line.cells().forEach(crushed::set);
            points += setup.scoring().line(line.length(), number);
        }
        if (setup.specials()) {
            int lined = crushed.cardinality();
            fireSwappedRainbows(swapped);
            fireCrushedSpecials();
            blasted = crushed.cardinality() - lined;
            points += blasted > 0 ? setup.scoring().blast(blasted, number) : 0;
            makeSpecials(swapped);
        }
    }

    void remove() {
        crushed.stream().forEach(cell -> {
            Power power = made.getOrDefault(cell, Power.NONE);
            tray.put(cell, power == Power.NONE ? Tray.NO_FRUIT : tray.fruit(cell), power);
        });
    }

    private void fireSwappedRainbows(int[] swapped) {
        for (int index = 0; index < swapped.length; index++) {
            if (tray.power(swapped[index]) == Power.RAINBOW) {
                int kind = tray.fruit(swapped[1 - index]);
                crushed.set(swapped[index]);
                fired.set(swapped[index]);
                crushWhere(cell -> kind == Tray.NO_FRUIT || tray.fruit(cell) == kind);
            }
        }
    }

    private void fireCrushedSpecials() {
        int cell = crushed.nextSetBit(0);
        while (cell >= 0) {
            boolean fires = tray.power(cell) != Power.NONE && !fired.get(cell);
            if (fires) {
                fired.set(cell);
                crushWhere(range(cell));
            }
            cell = crushed.nextSetBit(fires ? 0 : cell + 1);
        }
    }

    private IntPredicate range(int special) {
        int width = tray.columns;
        return switch (tray.power(special)) {
            case NONE -> cell -> false;
            case ROW -> cell -> cell / width == special / width;
            case COLUMN -> cell -> cell % width == special % width;
            case BOMB ->
                cell -> Math.abs(cell / width - special / width) <= 1 && Math.abs(cell % width - special % width) <= 1;
            case RAINBOW -> {
                int kind = commonestLeft();
                yield cell -> tray.fruit(cell) == kind;
            }
        };
    }

    private int commonestLeft() {
        int[] counts = new int[Position.MAX_FRUITS];
        IntStream.range(0, tray.size())
                .filter(cell -> !crushed.get(cell) && tray.fruit(cell) >= 0)
                .forEach(cell -> counts[tray.fruit(cell)]++);
        return IntStream.range(0, counts.length).reduce(0, (best, kind) -> counts[kind] > counts[best] ? kind : best);
    }

    private void crushWhere(IntPredicate hit) {
        IntStream.range(0, tray.size()).filter(hit).forEach(crushed::set);
    }

    /** Each line makes at most one special fruit: five before a crossing, and a crossing before four. */
    private void makeSpecials(int[] swapped) {
        Set<Tray.Line> used = new HashSet<>();
        for (Tray.Line line : lines) {
            if (line.length() >= RAINBOW_LINE) {
                made.put(place(line, swapped), Power.RAINBOW);
                used.add(line);
            }
        }
        for (Tray.Line line : lines) {
            for (Tray.Line other : lines) {
                if (line.stride() < other.stride() && !used.contains(line) && !used.contains(other)) {
                    line.cells().filter(other::has).forEach(crossing -> {
                        made.putIfAbsent(crossing, Power.BOMB);
                        used.addAll(List.of(line, other));
                    });
                }
            }
        }
        for (Tray.Line line : lines) {
            if (line.length() == STRIPED_LINE && !used.contains(line)) {
                made.putIfAbsent(place(line, swapped), line.stride() == 1 ? Power.ROW : Power.COLUMN);
            }
        }
    }

    private static int place(Tray.Line line, int[] swapped) {
        return Arrays.stream(swapped).filter(line::has).findFirst().orElse(line.cell((line.length() - 1) / 2));
    }
}
