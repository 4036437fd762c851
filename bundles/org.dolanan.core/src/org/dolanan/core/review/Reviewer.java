package org.dolanan.core.review;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.dolanan.api.opponent.Solution;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Metric;
import org.dolanan.api.rules.Status;
import org.dolanan.api.rules.Traits;
import org.dolanan.core.Host;
import org.dolanan.core.fault.GuardedRules;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.player.Computer;
import org.dolanan.core.player.ComputerSpec;
import org.dolanan.core.player.Effort;
import org.dolanan.core.player.Errors;
import org.dolanan.core.player.Rating;

/** Has the best computer player judge each move of a finished game. Interrupting the thread cancels it. */
public final class Reviewer {
    private static final int MISTAKES_SHOWN = 6;

    /** A game's positions share this time, within the limits for one. */
    private static final long TOTAL_MILLIS = 9000;

    private static final long LEAST_MILLIS = 15;
    private static final long MOST_MILLIS = 250;

    /** Where a move rolls dice, so many rolls are averaged. */
    private static final int ROLLS = 12;

    /** A loss below this share of the greatest lead is within the player's own error. */
    private static final double NOTICEABLE = 0.06;

    /** The move that was played, beside the best, each as its mover values it. */
    private record Judgement(Match before, Object best, Rating ofBest, Rating ofPlayed, boolean isLead) {}

    private final Computer computer;
    private final Effort effort;

    private Reviewer(Computer computer, Effort effort) {
        this.computer = computer;
        this.effort = effort;
    }

    /** The time for each position of a game. */
    public static Effort usualEffort(Match end) {
        return Effort.ofTime(Duration.ofMillis(Math.max(
                LEAST_MILLIS, Math.min(MOST_MILLIS, TOTAL_MILLIS / Math.max(1, end.played())))));
    }

    /**
     * Reviews the moves up to a game's present place. Where people played, only their mistakes are listed.
     *
     * @throws BadInputException if no computer player can play the game
     */
    public static Review review(Host host, GameInProgress game, Effort effort, DoubleConsumer progress) {
        Match end = game.match();
        ComputerSpec spec = ComputerSpec.named(ComputerSpec.BEST, host.catalog(), end.ruleset())
                .erring(Errors.NONE)
                .with(effort);
        List<Judgement> judged = new ArrayList<>();
        try (Computer computer = new Computer(spec, host, (task, done) -> {})) {
            Reviewer reviewer = new Reviewer(computer, effort);
            for (Match before = end.goTo(0);
                    before.played() < end.played();
                    before = before.goTo(before.played() + 1)) {
                judged.add(reviewer.judge(before));
                progress.accept((double) judged.size() / end.played());
            }
        }
        return end.rules().together(() -> summary(game, judged));
    }

    private Judgement judge(Match before) {
        List<Object> legal = before.rules().moves(before.state());
        Object played = before.nextMove();
        List<Rating> ratings = computer.rate(before);
        if (ratings.size() == legal.size()) {
            Rating best = Collections.max(
                    ratings, Comparator.comparingInt(Rating::outcome).thenComparingDouble(Rating::points));
            return new Judgement(
                    before, legal.get(ratings.indexOf(best)), best, ratings.get(legal.indexOf(played)), true);
        }
        Object best = legal.size() == 1
                ? played
                : computer.advice(before, effort.dividedBy(2)).moves().get(0);
        Rating even = new Rating(0, 0);
        return best.equals(played)
                ? new Judgement(before, best, even, even, false)
                : new Judgement(before, best, rating(before, best), rating(before, played), false);
    }

    /** For a player that rates no moves: the end of its best line in a puzzle, and otherwise the rules' own evaluation. */
    private Rating rating(Match before, Object move) {
        GuardedRules rules = before.rules();
        Traits traits = rules.traits();
        int seat = before.status().turn();
        if (traits.players() == 1 && !traits.hasChance()) {
            Match after = before.withoutMoves().after(move);
            Optional<List<Object>> line = after.status().isOver()
                    ? Optional.of(List.of())
                    : computer.solve(after).map(Solution::moves);
            if (line.isPresent()) {
                return rules.together(() -> {
                    Match end = line.get().stream().reduce(after, Match::after, (first, second) -> second);
                    return new Rating(
                            0,
                            traits.metrics().get(0) == Metric.POINTS
                                    ? end.status().score(0)
                                    : -line.get().size());
                });
            }
        }
        return new Rating(
                0,
                rules.together(() -> IntStream.range(0, ROLLS)
                        .mapToDouble(roll -> worth(
                                rules,
                                rules.apply(rules.disguise(before.state(), seat, Dice.seeded(roll)), move),
                                seat))
                        .average()
                        .orElseThrow()));
    }

    private static double worth(GuardedRules rules, Object state, int seat) {
        Status status = rules.status(state);
        return status.isOver() ? status.margin(seat) : rules.evaluate(state, seat);
    }

    private static Review summary(GameInProgress game, List<Judgement> judged) {
        Match end = game.match();
        int seat = game.firstPerson();
        boolean duel = end.status().seats() == 2;
        List<Rating> leads = new ArrayList<>();
        for (Judgement one : judged) {
            int sign = one.before().status().turn() == seat ? 1 : -1;
            leads.add(
                    one.isLead() && duel
                            ? new Rating(
                                    sign * one.ofBest().outcome(),
                                    sign * one.ofBest().points())
                            : new Rating(0, worth(end.rules(), one.before().state(), seat)));
        }
        List<Integer> winners = end.status().winners();
        leads.add(
                end.status().seats() == 1
                        ? new Rating(0, end.rules().evaluate(end.state(), seat))
                        : new Rating(
                                winners.isEmpty() ? 0 : winners.contains(seat) ? 1 : -1,
                                end.status().margin(seat)));
        // Where there is no choice a player need not search, and the position is worth what the next one is.
        for (int i = judged.size() - 1; i >= 0 && duel; i--) {
            if (end.rules().moves(judged.get(i).before().state()).size() == 1) {
                leads.set(i, leads.get(i + 1));
            }
        }
        // A result that was seen to be sure stays so for as long as the moves keep it, even where a later search missed
        // it.
        for (int i = 1; i < leads.size(); i++) {
            if (leads.get(i).outcome() == 0
                    && judged.get(i - 1).ofPlayed().outcome()
                            == judged.get(i - 1).ofBest().outcome()) {
                leads.set(i, new Rating(leads.get(i - 1).outcome(), leads.get(i).points()));
            }
        }
        double greatest = Math.max(
                1,
                leads.stream()
                        .mapToDouble(lead -> Math.abs(lead.points()))
                        .max()
                        .orElse(0));
        boolean anyone = !game.storedPlayers().contains(GameInProgress.HUMAN);
        List<Review.Mistake> mistakes = judged.stream()
                .filter(one -> anyone || game.isPerson(one.before().status().turn()))
                .filter(one -> one.ofBest().outcome() > one.ofPlayed().outcome()
                        || one.ofBest().outcome() == 0
                                && loss(one) >= Math.max(0.5, end.status().seats() == 1 ? 0 : greatest * NOTICEABLE))
                .sorted(Comparator.comparingDouble(
                        one -> one.ofPlayed().worth(greatest) - one.ofBest().worth(greatest)))
                .limit(MISTAKES_SHOWN)
                .map(one -> mistake(one, end))
                .toList();
        return new Review(
                end,
                seat,
                leads.stream()
                        .map(lead -> lead.outcome() != 0 ? lead.outcome() : lead.points() / greatest)
                        .toList(),
                mistakes);
    }

    private static double loss(Judgement one) {
        return one.ofBest().points() - one.ofPlayed().points();
    }

    private static Review.Mistake mistake(Judgement one, Match end) {
        Match before = one.before();
        GuardedRules rules = before.rules();
        Review.Cost cost;
        if (one.ofBest().outcome() > one.ofPlayed().outcome()) {
            cost = one.ofPlayed().outcome() < 0 ? Review.Cost.GAME_LOST : Review.Cost.WIN_MISSED;
        } else if (rules.traits().metrics().get(0) != Metric.POINTS
                && end.status().seats() == 1) {
            cost = Review.Cost.MOVES;
        } else {
            boolean scored = IntStream.range(0, end.status().seats())
                    .anyMatch(seat -> end.status().score(seat) > 1);
            cost = scored && rules.traits().isDecidedByMargin() ? Review.Cost.POINTS : Review.Cost.UNMEASURED;
        }
        return new Review.Mistake(
                before.played(),
                before.status().turn(),
                rules.name(before.state(), before.nextMove()),
                rules.name(before.state(), one.best()),
                rules.formatMove(before.state(), one.best()),
                cost,
                loss(one));
    }
}
