package org.dolanan.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.present.Frame;
import org.dolanan.core.present.MoveLine;
import org.dolanan.core.present.Snapshot;
import org.dolanan.core.score.Result;
import org.junit.jupiter.api.Test;

/** The plain renderer prints the whole of any state that it is given, so nothing here rests on a renderer's discretion. */
class HiddenHandsTest extends SessionFixture {
    private List<String> hand(int seat) {
        return ((Cards.Deal) live.current().match().state())
                .hand(seat).stream().map(card -> "\\b" + card + "\\b").toList();
    }

    private String shownSinceLastAsked() {
        Snapshot now = live.snapshot();
        String all = frames.stream().map(SessionFixture::words).collect(Collectors.joining(" "))
                + MoveLine.of(now, 0, 99).stream()
                        .map(line -> " " + line.text())
                        .collect(Collectors.joining()) + " " + now.position().orElse("");
        frames.clear();
        return all;
    }

    private void takeDevice(int seat) {
        assertThat(live.snapshot().awaited()).hasValue(seat);
        assertThat(frame().scene().nodes()).isEmpty();
        assertThat(live.snapshot().position()).isEmpty();
        frames.clear();
        live.view().uncover();
        time.pass(0);
    }

    @Test
    void twoPeopleEachSeeTheirOwnHandAndNeverTheOthers() {
        speed = 1;
        open("cards", "human", "human");
        for (int move = 0; move < 3; move++) {
            int seat = move % 2;
            takeDevice(seat);
            List<String> own = hand(seat);
            List<String> other = hand(1 - seat);
            click(live.current().match().legalMoves().get(0));
            time.pass(300);
            assertThat(frames).anyMatch(frame -> frame.settledOn().isEmpty());
            String shown = frames.stream().map(SessionFixture::words).collect(Collectors.joining(" "));
            Stream.concat(own.stream(), hand(seat).stream())
                    .forEach(card -> assertThat(shown).containsPattern(card));
            other.forEach(card -> assertThat(shown).doesNotContainPattern(card));

            frames.clear();
            time.pass(1000);
            Frame cover = frame();
            String whileCovered = shownSinceLastAsked();
            Stream.concat(hand(0).stream(), hand(1).stream())
                    .forEach(card -> assertThat(whileCovered).doesNotContainPattern(card));
            frames.add(cover);
        }
        assertThat(troubles).isEmpty();
    }

    @Test
    void aCoveredGameTakesNoMoveAndGivesNoHint() {
        open("cards", "human", "human");
        click(live.current().match().legalMoves().get(0));
        live.hint();
        time.pass(1000);
        assertThat(moves()).isEmpty();
        assertThat(remarks).isEmpty();
        assertThat(troubles).isEmpty();
    }

    @Test
    void onePersonNeedsNoCoverAndSeesNothingOfTheComputersHand() {
        speed = 1;
        open("cards", "human", "cheat");
        assertThat(live.snapshot().awaited()).isEmpty();
        click(live.current().match().legalMoves().get(0));
        time.pass(5000);

        assertThat(moves()).hasSize(2);
        String shown = shownSinceLastAsked();
        hand(1).forEach(card -> assertThat(shown).doesNotContainPattern(card));
        assertThat(shown).contains("draws a card").containsPattern("draws " + hand(0).get(0));
    }

    @Test
    void aTieForFirstPlaceHasSeveralWinners() {
        Ruleset three = host.catalog().ruleset("cards", "players=3");
        Match match = Match.start(three, 1, "[105, 105, 203, 203, 305, 305]/[101, 201, 301]")
                .playAll(List.of("105", "203", "305"));
        assertThat(match.status().winners()).containsExactly(0, 2);
        assertThat(Result.of(GameInProgress.of(match, List.of("easy", "easy", "human")), Instant.EPOCH)
                        .outcome())
                .isEqualTo("won");
    }
}
