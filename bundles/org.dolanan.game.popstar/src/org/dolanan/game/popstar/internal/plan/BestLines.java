package org.dolanan.game.popstar.internal.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The best few lines so far, best first. Threads share it. */
final class BestLines {
    static final int SIZE = 8;
    /** Lines that share this many first moves are one family. */
    private static final int OPENING = 5;

    private final List<Line> lines = new ArrayList<>();
    private final Consumer<Line> onBest;

    BestLines(Consumer<Line> onBest) {
        this.onBest = onBest;
    }

    synchronized boolean isEmpty() {
        return lines.isEmpty();
    }

    synchronized boolean isExact() {
        return !lines.isEmpty() && lines.get(0).exact();
    }

    /** The line of this rank, or the last if there are fewer. */
    synchronized Line ranked(int rank) {
        return lines.get(Math.min(rank, lines.size() - 1));
    }

    /** The gain below which a line with these first moves would not be taken in. */
    synchronized long toBeat(List<Integer> start) {
        long least = lines.size() < SIZE ? Long.MIN_VALUE : lines.get(SIZE - 1).gain();
        return lines.stream()
                .filter(known -> opening(known.cells()).equals(opening(start)))
                .mapToLong(Line::gain)
                .findAny()
                .orElse(least);
    }

    /** Takes a line in, unless one with the same opening is better: one family must not crowd out the rest. */
    synchronized void add(Line line) {
        for (Line known : lines) {
            if (opening(known.cells()).equals(opening(line.cells())) && (known.gain() > line.gain() || known.exact())) {
                return;
            }
        }
        lines.removeIf(known -> opening(known.cells()).equals(opening(line.cells())));
        int rank = (int) lines.stream()
                .filter(known -> known.gain() > line.gain() || known.exact())
                .count();
        lines.add(rank, line);
        if (lines.size() > SIZE) {
            lines.remove(SIZE);
        }
        if (rank == 0) {
            onBest.accept(line);
        }
    }

    private static List<Integer> opening(List<Integer> cells) {
        return cells.subList(0, Math.min(cells.size(), OPENING));
    }
}
