package org.dolanan.opponents.internal;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.dolanan.api.opponent.Solution;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Metric;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Status;
import org.jspecify.annotations.NonNull;

/**
 * Beam search for one player: passes of growing width, each of which keeps only the best evaluated states after each
 * move. A pass that never had to leave a state out is a proof.
 */
final class Beam<S, M> {
    private static final int LONGEST_LINE = 5000;
    private static final int GROWTH = 4;
    private static final int LEADS_PER_HAND = 64;

    /** A state's size is not known, so it is guessed from the length of its text. */
    private static final long ROOM_BYTES = 96 << 20;

    private static final int BYTES_PER_LEAD = 250;
    private static final int BYTES_PER_LETTER = 8;

    private final Rules<S, M> rules;
    private final @NonNull S start;
    private final boolean countsMoves;
    private final Crew crew;
    private final Consumer<M> offers;
    private Plan<M> best = Plan.none();
    private boolean proven;

    Beam(Rules<S, M> rules, @NonNull S start, Crew crew, Consumer<M> offers) {
        this.rules = rules;
        this.start = start;
        this.countsMoves = rules.traits().metrics().get(0) != Metric.POINTS;
        this.crew = crew;
        this.offers = offers;
    }

    /** Takes a line that is known to be legal as the one to beat. */
    void recall(List<M> line) {
        S state = start;
        Trail<M> trail = null;
        for (M move : line) {
            state = Objects.requireNonNull(rules.apply(state, Objects.requireNonNull(move)));
            trail = Trail.after(trail, move);
        }
        if (trail != null) {
            consider(state, rules.status(state), trail);
        }
    }

    /** Searches until the budget has no room for a wider pass, or the best line is proven. */
    void widen(Dice.Roller dice) {
        long leadBytes = BYTES_PER_LEAD
                + (long) BYTES_PER_LETTER
                        * rules.notation().formatPosition(start).length();
        long widest = Math.max(1, ROOM_BYTES / leadBytes / (crew.hands() + 1));
        Meter meter = crew.meter();
        int width = 1;
        while (true) {
            long before = meter.left();
            proven = pass(width, dice.next());
            double affordable = 0.9 * width * meter.left() / Math.max(1, before - meter.left());
            if (proven || meter.isStopped() || width >= widest) {
                return;
            }
            // A last pass that would not be wider still gets other tie-breaks.
            width = (int) Math.max(1, Math.min(Math.min((long) width * GROWTH, widest), affordable));
        }
    }

    /** Whether the pass saw everything that could beat the best line. */
    private boolean pass(int width, long salt) {
        Visited visited = new Visited(width);
        List<Layer.Lead<S, M>> leads =
                List.of(new Layer.Lead<S, M>(start, null, 0, key(start, rules.status(start), salt)));
        boolean whole = true;
        for (int length = 1;
                !leads.isEmpty()
                        && !(countsMoves
                                && best.reached()
                                && length >= best.moves().size());
                length++) {
            List<Layer.Lead<S, M>> parents = leads;
            parents.forEach(lead -> visited.add(lead.key()));
            int hands = Math.max(1, Math.min(crew.hands(), parents.size() / LEADS_PER_HAND));
            List<Layer<S, M>> parts = crew.each(
                    hands,
                    (hand, meter) -> expand(
                            parents.subList(parents.size() * hand / hands, parents.size() * (hand + 1) / hands),
                            new Layer<S, M>(width),
                            visited,
                            salt,
                            meter));
            Layer<S, M> layer = parts.get(0);
            parts.subList(1, hands).forEach(part -> layer.merge(part, crew.meter()));
            leads = layer.leads();
            if (crew.meter().isStopped() || length == LONGEST_LINE) {
                settleFor(leads.isEmpty() ? parents : leads);
                return false;
            }
            // The shortest win is proven by the layers before its own.
            whole &= !layer.isPruned()
                    || countsMoves
                            && best.reached()
                            && length + 1 >= best.moves().size();
        }
        return whole;
    }

    private Layer<S, M> expand(
            List<Layer.Lead<S, M>> parents, Layer<S, M> layer, Visited visited, long salt, Meter meter) {
        for (Layer.Lead<S, M> parent : parents) {
            for (M move : rules.moves(parent.state())) {
                if (!meter.tick()) {
                    return layer;
                }
                S next = Objects.requireNonNull(rules.apply(parent.state(), Objects.requireNonNull(move)));
                Status status = rules.status(next);
                if (status.isOver()) {
                    consider(next, status, Trail.after(parent.trail(), move));
                    continue;
                }
                double promise = rules.evaluate(next, 0);
                if (!layer.turnsAway(promise)) {
                    long key = key(next, status, salt);
                    if (!visited.contains(key)) {
                        layer.add(new Layer.Lead<S, M>(next, Trail.after(parent.trail(), move), promise, key));
                    }
                }
            }
        }
        return layer;
    }

    private long key(@NonNull S state, Status status, long salt) {
        return Dice.mix(Dice.mix(rules.key(state) ^ salt) + status.score(0));
    }

    /** Where a pass is cut short, its best beginning is better than no line. */
    private void settleFor(List<Layer.Lead<S, M>> leads) {
        Layer.Lead<S, M> lead = Collections.max(leads, Comparator.comparingDouble(Layer.Lead::promise));
        Trail<M> trail = lead.trail();
        if (trail != null) {
            consider(lead.state(), rules.status(lead.state()), trail);
        }
    }

    private synchronized void consider(@NonNull S end, Status status, Trail<M> trail) {
        boolean reached = countsMoves ? !status.winners().isEmpty() : status.isOver();
        double worth = reached
                ? (countsMoves ? -trail.length() : status.score(0))
                : (status.isOver() ? Double.NEGATIVE_INFINITY : rules.evaluate(end, 0));
        // In a game that need not end, ending it is no virtue: a line that goes on with more points is better.
        boolean endless = !countsMoves && rules.traits().isEndless();
        boolean better =
                endless ? best.moves().isEmpty() || status.score(0) > best.score() : best.isBeatenBy(reached, worth);
        if (better) {
            best = new Plan<>(trail.moves(), reached, worth, status.score(0));
            offers.accept(best.moves().get(0));
        }
    }

    /** The best line. It is never empty, however small the budget. */
    List<M> line() {
        return best.moves().isEmpty() ? rules.moves(start).subList(0, 1) : best.moves();
    }

    boolean isProven() {
        return proven && best.reached() && !rules.traits().hasChance();
    }

    Solution<M> solution() {
        Solution<M> found = Solution.of(line(), countsMoves ? line().size() : best.score());
        return isProven() ? found.proven() : found;
    }
}
