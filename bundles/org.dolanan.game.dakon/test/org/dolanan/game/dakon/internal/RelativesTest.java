package org.dolanan.game.dakon.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Rules;
import org.dolanan.game.dakon.state.Position;
import org.junit.jupiter.api.Test;

/** Worked examples for the variants that have no vectors, on small boards. */
class RelativesTest {
    private final Play congkak = Play.of("congkak", "pits=3", "seeds=3");

    @Test
    void congkakCapturesOnlyAfterALap() {
        assertThat(congkak.at("1,0,1,0,1,5,1,0 1").then("1").text()).isEqualTo("0,1,1,0,1,5,1,0 2");
        assertThat(congkak.at("1,0,1,0,1,5,1,0 1 lapped=2").then("1").board()).isEqualTo("0,1,1,0,1,5,1,0");
        assertThat(congkak.at("1,0,1,0,1,5,1,0 1 lapped=1").then("1").text()).isEqualTo("0,0,1,6,1,0,1,0 2 lapped=1");
    }

    @Test
    void theLapCountsInTheMoveThatMakesIt() {
        assertThat(congkak.at("0,0,5,0,1,1,1,0 1").then("3").text()).isEqualTo("0,0,0,4,2,2,0,0 2 lapped=1");
    }

    @Test
    void sungkaNeedsNoLapAndLeavesTheLandingSeed() {
        assertThat(Play.of("sungka", "pits=3").at("1,0,1,0,1,5,1,0 1").then("1").text())
                .isEqualTo("0,1,1,5,1,0,1,0 2");
    }

    @Test
    void aNewRoundRefillsFromTheStoreEndAndTheLoserOpens() {
        Play second = congkak.at("0,0,1,10,0,0,0,7 1 lapped=1,2").then("3");
        assertThat(second.text()).isEqualTo("3,3,3,2,0,3,3,1 2 round=2 opener=2 burnt=0,1");
        assertThat(second.refusal(1)).isEqualTo("Pit 1 is burnt: it is out of play for this round.");
    }

    @Test
    void burntPitsAreSkipped() {
        assertThat(congkak.at("1,0,2,0,0,0,3,0 1 round=2 burnt=0,1").then("3").board())
                .isEqualTo("1,0,0,1,0,1,3,0");
    }

    @Test
    void whoeverCannotFillOnePitLosesAtOnce() {
        Play end = congkak.at("0,0,1,15,0,0,0,2 1").then("3");
        assertThat(end.winner()).isEqualTo("1");
        assertThat(end.status().reason()).hasToString("One side has too few seeds to refill a pit.");
    }

    @Test
    void theThirdRoundDecides() {
        assertThat(congkak.at("0,0,1,7,0,0,0,10 1 round=3").then("3").winner()).isEqualTo("2");
    }

    @Test
    void theFirstChoiceStaysSecret() {
        Play chosen = congkak.then("2");
        Rules<Position, Integer> rules = chosen.rules();
        assertThat(chosen.text()).isEqualTo("3,3,3,0,3,3,3,0 2 hand1=choosing hand2=choosing secret=2");
        assertThat(rules.hidesLastMove(chosen.position())).isTrue();
        assertThat(rules.disguise(chosen.position(), 0, Dice.seeded(5))).isEqualTo(chosen.position());
        assertThat(congkak.summary(2)).isEqualTo(congkak.summary(3));
        Set<Position> guesses = new HashSet<>();
        for (int seed = 0; seed < 20; seed++) {
            Position guess = rules.disguise(chosen.position(), 1, Dice.seeded(seed));
            assertThat(guess).isEqualTo(rules.disguise(congkak.then("3").position(), 1, Dice.seeded(seed)));
            guesses.add(guess);
        }
        assertThat(guesses).hasSize(3);
    }

    @Test
    void theOtherHandWaitsWhileOneChoosesAgain() {
        Play waiting =
                congkak.at("1,0,1,0,3,0,0,0 1 hand1=choosing hand2=choosing").then("3 1");
        assertThat(waiting.text()).isEqualTo("1,0,0,1,0,1,0,0 1 hand1=choosing hand2=2,6,5,0,0");
        assertThat(waiting.rules().hidesLastMove(waiting.position())).isFalse();
        assertThat(waiting.at(waiting.text()).then("1").text())
                .isEqualTo("0,1,0,1,0,1,1,1 2 hand1=stopped hand2=choosing");
        assertThat(waiting.then("1 3").text()).isEqualTo("0,1,0,1,0,1,0,2 2 hand1=stopped hand2=choosing");
    }

    @Test
    void whoeverStoppedFirstMoves() {
        String ready = " 1 hand1=choosing hand2=choosing";
        assertThat(congkak.at("2,0,0,0,1,0,0,0" + ready).then("1 1").text()).isEqualTo("0,1,1,0,0,1,0,0 2");
        assertThat(congkak.at("1,0,0,0,2,0,0,0" + ready).then("1 1").text()).isEqualTo("0,1,0,0,0,1,1,0 1");
        assertThat(congkak.at("1,0,0,0,1,0,0,0" + ready).then("1 1").text()).isEqualTo("0,1,0,0,0,1,0,0 1");
    }

    @Test
    void aHandInItsStoreWithAnEmptyRowHasStopped() {
        assertThat(congkak.at("0,0,1,0,0,3,0,0 1 hand1=choosing hand2=choosing")
                        .then("3 2")
                        .text())
                .isEqualTo("1,0,0,1,0,0,1,1 1");
    }

    @Test
    void player1DropsFirstWithinAStep() {
        Play sungka = Play.of("sungka", "pits=3").at("1,0,0,0,1,0,0,0 1 hand1=choosing hand2=choosing");
        assertThat(sungka.then("1 1").text()).isEqualTo("0,0,0,0,0,1,0,1 2");
    }

    @Test
    void bohnenspielChainsBackThroughBothRowsAndSowsNoStore() {
        assertThat(Play.of("bohnenspiel")
                        .at("1,0,0,3,5,0,0,1,3,1,0,0,0,0 1")
                        .then("4")
                        .board())
                .isEqualTo("1,0,0,0,6,1,2,0,3,1,0,0,0,0");
        assertThat(Play.of("bohnenspiel")
                        .at("1,0,0,4,5,1,0,1,3,1,0,0,0,0 1")
                        .then("4")
                        .board())
                .isEqualTo("1,0,0,0,0,0,14,0,0,1,0,0,0,0");
    }

    @Test
    void bohnenspielSettlesOnlyWhenTheNextPlayerHasNoSeeds() {
        assertThat(Play.of("bohnenspiel")
                        .at("0,0,0,0,0,1,3,2,0,0,0,0,0,4 1")
                        .then("6")
                        .next())
                .isEqualTo("2");
        assertThat(Play.of("bohnenspiel")
                        .at("1,0,0,0,0,3,3,0,0,0,0,0,0,4 1")
                        .then("1")
                        .text())
                .isEqualTo("0,0,0,0,0,0,7,0,0,0,0,0,0,4 0");
    }

    @Test
    void pallanguzhiRelaysFromTheNextPitAndCapturesBeyondTheGap() {
        Play play = Play.of("pallanguzhi", "pits=4").at("1,0,1,0,0,0,5,1,0,0 1");
        assertThat(play.then("1").text()).isEqualTo("0,1,0,1,5,0,0,1,0,0 2");
        assertThat(play.summary(1)).isEqualTo("1 relay, Beyond the gap (5), +5");
    }

    @Test
    void pallanguzhiGivesFoursToTheirOwner() {
        assertThat(Play.of("pallanguzhi", "pits=4")
                        .at("0,0,3,3,0,3,0,0,0,0 1")
                        .then("3")
                        .board())
                .isEqualTo("0,0,0,0,4,0,1,0,0,4");
    }

    @Test
    void pallanguzhiSettlesWhenTheNextPlayerHasNoSeeds() {
        assertThat(Play.of("pallanguzhi", "pits=4")
                        .at("1,0,0,0,2,0,0,0,0,1 1")
                        .then("1")
                        .text())
                .isEqualTo("0,0,0,0,3,0,0,0,0,1 0");
    }
}
