package org.dolanan.game.popstar.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dolanan.api.opponent.Budget;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Square;
import org.dolanan.game.popstar.part.Scoring;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the best way to finish one board, by beam searches of doubling width. A beam that never had to drop a board
 * has seen every line.
 */
final class LineSearch {
    /** Bounds the memory of one search. */
    private static final int WIDEST = 16_384;

    /** How much of the points for popping a whole colour at once is counted as within reach. */
    private static final double GATHERING = 0.3;

    /** A move, the board that it is made on, and its points. */
    record Pop(Sky sky, int cell, long points) {
        Square square() {
            return sky.square(cell);
        }
    }

    /** A board, with the moves that led to it, last first. */
    private record Branch(
            Sky sky,
            long gain,
            double promise,
            int cell,
            @Nullable Branch parent) {
        List<Pop> pops() {
            List<Pop> pops = new ArrayList<>();
            Branch later = this;
            for (Branch earlier = parent; earlier != null; earlier = earlier.parent()) {
                pops.add(0, new Pop(earlier.sky(), later.cell(), later.gain() - earlier.gain()));
                later = earlier;
            }
            return pops;
        }
    }

    private final Sky root;
    private final Scoring scoring;
    private final Budget<Square> budget;
    private final Dice.Roller roller;
    private List<Pop> line = List.of();
    private long gain = Long.MIN_VALUE;
    private boolean spent;
    private boolean exact;

    LineSearch(Run run, Budget<Square> budget, Dice dice) {
        this.root = run.sky();
        this.scoring = run.setup().scoring();
        this.budget = budget;
        this.roller = dice.roller();
    }

    List<Pop> line() {
        return line;
    }

    long gain() {
        return gain;
    }

    boolean isExact() {
        return exact;
    }

    /** Searches until the budget is spent. A quick line comes first, whatever the budget, so that there is an answer. */
    void improve(List<Pop> known) {
        consider(known.isEmpty() ? sparingLine() : known);
        for (int width = 1; width <= WIDEST && !spent && !exact; width *= 2) {
            exact = sweep(width);
        }
    }

    private void consider(List<Pop> pops) {
        Pop last = pops.get(pops.size() - 1);
        Sky end = last.sky().popped(last.sky().group(last.cell()));
        long total = pops.stream().mapToLong(Pop::points).sum() + scoring.boardEnd(end.leftByColour());
        if (total > gain) {
            gain = total;
            line = pops;
            budget.offer(pops.get(0).square());
        }
    }

    /** Random moves that spare the commonest colour, so that it gathers into a large group. */
    private List<Pop> sparingLine() {
        List<Integer> counts = root.leftByColour();
        int spared = counts.indexOf(Collections.max(counts));
        List<Pop> pops = new ArrayList<>();
        Sky sky = root;
        while (sky.hasGroup()) {
            spent |= !budget.spend(1);
            byte[] cells = sky.cells();
            int[] anchors = sky.anchors();
            int[] others =
                    Arrays.stream(anchors).filter(cell -> cells[cell] != spared).toArray();
            int[] choice = others.length == 0 ? anchors : others;
            int cell = choice[roller.below(choice.length)];
            int[] group = sky.group(cell);
            pops.add(new Pop(sky, cell, scoring.group(group.length)));
            sky = sky.popped(group);
        }
        return pops;
    }

    /** One beam search; true if it saw every line. */
    private boolean sweep(int width) {
        boolean complete = true;
        List<Branch> beam = List.of(new Branch(root, 0, 0, -1, null));
        while (!beam.isEmpty()) {
            Map<Sky, Branch> next = new LinkedHashMap<>();
            for (Branch branch : beam) {
                for (int cell : branch.sky().anchors()) {
                    spent = !budget.spend(1);
                    if (spent) {
                        return false;
                    }
                    grow(branch, cell, next);
                }
                if (next.size() > 4 * width) {
                    complete = false;
                    List<Branch> kept = best(next, width);
                    next.clear();
                    kept.forEach(survivor -> next.put(survivor.sky(), survivor));
                }
            }
            complete &= next.size() <= width;
            beam = best(next, width);
        }
        return complete;
    }

    private static List<Branch> best(Map<Sky, Branch> branches, int width) {
        return branches.values().stream()
                .sorted(Comparator.comparingDouble(branch -> -branch.promise()))
                .limit(width)
                .toList();
    }

    private void grow(Branch branch, int cell, Map<Sky, Branch> next) {
        int[] group = branch.sky().group(cell);
        Sky sky = branch.sky().popped(group);
        long total = branch.gain() + scoring.group(group.length);
        if (sky.hasGroup()) {
            Branch child = new Branch(sky, total, total + prospects(sky), cell, branch);
            next.merge(sky, child, (one, other) -> one.gain() >= other.gain() ? one : other);
        } else if (total + scoring.boardEnd(sky.leftByColour()) > gain) {
            consider(new Branch(sky, total, total, cell, branch).pops());
        }
    }

    /** What the groups on a board are worth now, and a share of what its colours could gather into. */
    private double prospects(Sky sky) {
        double sum = sky.worth(scoring::group);
        for (int left : sky.leftByColour()) {
            sum += left < 2 ? 0 : GATHERING * scoring.group(left);
        }
        return sum;
    }
}
