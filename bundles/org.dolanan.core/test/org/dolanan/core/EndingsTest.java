package org.dolanan.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.score.Result;
import org.dolanan.core.score.Tally;
import org.dolanan.core.session.GameSession;
import org.junit.jupiter.api.Test;

/** Resigning, finishing a decided game, and the tally. */
class EndingsTest extends SessionFixture {
    private void openAt(String position, List<String> names, String... players) {
        open(GameInProgress.of(Match.start(host.catalog().ruleset("laps"), 1, position), List.of(players))
                .withNames(names));
    }

    @Test
    void aResignationEndsTheGameIsKeptAndCanBeTakenBack() throws IOException {
        open("race", "human", "plodder");
        play("2");
        time.pass(1000);
        live.view().resign();
        time.pass(0);
        assertThat(live.snapshot().verdict()).hasToString("Plodder wins");
        assertThat(host.scores().table(live.current().ruleset()).results())
                .extracting(Result::outcome)
                .containsExactly("lost");
        assertThat(Files.readString(autosave())).contains("\"format\": 2");
        Match saved = host.open(autosave()).match();
        assertThat(saved.status().winners()).containsExactly(1);
        assertThat(saved.goTo(1).status().isOver()).isFalse();
        assertThat(saved.goTo(0).goTo(2).status().isOver()).isTrue();
        assertThat(saved.goTo(1).play("3").status().isOver()).isFalse();

        live.undo();
        time.pass(0);
        assertThat(live.snapshot().awaitsPerson()).isTrue();
        assertThat(moves()).hasSize(2);
        assertThat(live.current().assisted()).isTrue();
        assertThat(Files.readString(autosave())).contains("\"format\": 1");
    }

    @Test
    void aDecidedGameIsSaidToBeAndIsFinishedWithoutCountingAsHelp() {
        open(GameInProgress.of(
                Match.start(host.catalog().ruleset("laps"), 1).playAll(List.of("3", "1")), List.of("human", "walker")));
        assertThat(live.snapshot().standing().decided()).isEmpty();
        play("3");
        time.pass(1000);
        assertThat(live.snapshot().standing().decided()).hasValue(0);
        live.setMode(GameSession.Mode.FINISH);
        live.view().proceed();
        time.pass(1000);
        assertThat(live.snapshot().verdict()).hasToString("You win!");
        assertThat(live.current().assisted()).isFalse();
    }

    @Test
    void theTallyFollowsPlayersFromSeatToSeatAndCountsAGameOnce() {
        openAt("after11111", List.of("Ibu", "Adik"), "human", "human");
        play("3");
        live.undo();
        play("1");
        assertThat(live.snapshot().standing().tally()).contains(new Tally(List.of(0, 0), 1));
        live.undo();
        play("2");
        openAt("after11111", List.of("adik", "Ibu"), "human", "human");
        assertThat(live.snapshot()
                        .standing()
                        .tally()
                        .orElseThrow()
                        .text(live.snapshot().names()))
                .hasToString("Wins so far: adik (1), Ibu (0)");
        openAt("after11111", List.of("Adik", "Bapak"), "human", "human");
        assertThat(live.snapshot().standing().tally()).isEmpty();
    }
}
