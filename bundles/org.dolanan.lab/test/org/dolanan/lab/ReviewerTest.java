package org.dolanan.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Status;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.Projects;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.player.Effort;
import org.dolanan.core.review.Review;
import org.dolanan.core.review.Reviewer;
import org.dolanan.core.store.Home;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The review of a game, with the real rules and players. */
class ReviewerTest {
    private static final Effort AMPLE = Effort.ofNodes(200_000);

    @TempDir
    Path home;

    private static int outcome(Rules<Object, Object> rules, Object state) {
        Status status = rules.status(state);
        if (status.isOver()) {
            return Long.signum(status.margin(0));
        }
        IntSummaryStatistics next = rules.moves(state).stream()
                .mapToInt(move -> outcome(rules, rules.apply(state, move)))
                .summaryStatistics();
        return status.turn() == 0 ? next.getMax() : next.getMin();
    }

    @Test
    void everyMoveThatThrewTheResultAwayIsFoundAndItsBetterMoveKeepsIt() throws IOException {
        int blunders = 0;
        try (Host host = Host.open(
                new Home(home),
                problems -> Projects.declarations(
                        Path.of("../org.dolanan.game.dakon"), Path.of("../org.dolanan.opponents")))) {
            Ruleset small = host.catalog().ruleset("dakon/kalah", "pits=3", "seeds=2");
            for (int seed = 0; seed < 12; seed++) {
                Dice.Roller dice = Dice.seeded(seed).roller();
                Match match = Match.start(small, 1);
                List<Integer> outcomes = new ArrayList<>(List.of(outcome(small.rules(), match.state())));
                List<Integer> thrown = new ArrayList<>();
                while (!match.status().isOver()) {
                    int seat = match.status().turn();
                    match = match.play(dice.pick(match.legalMoves()));
                    outcomes.add(outcome(small.rules(), match.state()));
                    if (seat == 0 && outcomes.get(match.played()) < outcomes.get(match.played() - 1)) {
                        thrown.add(match.played() - 1);
                    }
                }
                List<Double> progress = new ArrayList<>();
                Review review =
                        Reviewer.review(host, GameInProgress.of(match, List.of("human", "easy")), AMPLE, progress::add);

                assertThat(progress).isSorted().endsWith(1.0);
                assertThat(review.leads().stream().map(lead -> (int) Math.signum(lead)))
                        .isEqualTo(outcomes);
                assertThat(review.mistakes()).allMatch(mistake -> mistake.seat() == 0);
                List<Review.Mistake> grave = review.mistakes().stream()
                        .filter(mistake -> mistake.cost() != Review.Cost.POINTS)
                        .toList();
                assertThat(grave).extracting(Review.Mistake::played).containsExactlyInAnyOrderElementsOf(thrown);
                for (Review.Mistake mistake : grave) {
                    assertThat(outcome(
                                    small.rules(),
                                    match.goTo(mistake.played())
                                            .play(mistake.betterMove())
                                            .state()))
                            .isEqualTo(outcomes.get(mistake.played()));
                }
                blunders += thrown.size();
            }
        }
        assertThat(blunders).isGreaterThan(5);
    }
}
