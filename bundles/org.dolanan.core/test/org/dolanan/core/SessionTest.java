package org.dolanan.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.dolanan.api.rules.Keys;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.present.KeyMap;
import org.dolanan.core.score.Result;
import org.dolanan.core.session.GameSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SessionTest extends SessionFixture {
    @Test
    void aGameWithoutARendererIsPlayedUndoneHintedScoredAndSaved() {
        open("race", "human", "plodder");
        click("+3");
        time.pass(1000);
        assertThat(moves()).containsExactly("+3", "+1");
        tell(GameSession::undo);
        assertThat(moves()).isEmpty();
        tell(GameSession::redo);
        assertThat(moves()).containsExactly("+3", "+1");
        tell(session -> session.goTo(1));
        time.pass(5000);
        assertThat(live.snapshot().isInPast()).isTrue();
        tell(session -> session.goTo(2));
        live.hint();
        time.pass(0);
        assertThat(frame().marked()).containsExactly("+1");
        click("+3");
        time.pass(1000);
        click("+2");
        live.close();

        assertThat(troubles).isEmpty();
        GameInProgress saved = host.open(autosave());
        assertThat(saved.match().status().winners()).containsExactly(0);
        assertThat(saved.elapsed()).hasSeconds(7);
        assertThat(host.scores().table(saved.ruleset()).results())
                .singleElement()
                .matches(Result::assisted);
    }

    @Test
    void lookingBackIsNoHelpButPlayingOtherwiseIs() {
        open("race", "human", "human");
        play("1");
        play("2");
        tell(session -> session.goTo(0));
        play("1");
        play("7");
        tell(GameSession::redo);
        assertThat(live.snapshot().game().assisted()).isFalse();
        assertThat(remarks).containsExactly("7 is not a legal move here.");

        tell(GameSession::undo);
        play("3");
        assertThat(live.snapshot().game().assisted()).isTrue();
    }

    @Test
    void theComputerWaitsForAnAnimationUnlessItIsSkipped() {
        speed = 0.25;
        open("race", "human", "plodder");
        click("+1");
        time.pass(880 + 1399);
        assertThat(moves()).hasSize(1);
        time.pass(1);
        assertThat(moves()).hasSize(2);

        time.pass(5000);
        click("+1");
        click("");
        assertThat(frame().settledOn()).contains(live.snapshot().match());
        time.pass(1400);
        assertThat(moves()).hasSize(4);
    }

    @Test
    void aThoughtAboutAPositionThatWasLeftIsDropped() {
        open("race", "human", "plodder");
        time.backgroundDelay = Duration.ofSeconds(1);
        click("+1");
        tell(GameSession::undo);
        click("+2");
        time.pass(5000);
        assertThat(moves()).containsExactly("+2", "+1");
    }

    @Test
    void aHiddenGameStandsStillAndAReplayChangesNothing() {
        open("race", "plodder", "plodder");
        time.pass(150);
        live.setVisible(false);
        time.pass(60_000);
        assertThat(moves()).hasSize(2);
        live.setVisible(true);
        time.pass(60_000);
        Duration clock = live.snapshot().game().clock();
        assertThat(clock).isLessThan(Duration.ofSeconds(1));

        live.setMode(GameSession.Mode.REPLAY);
        time.pass(100);
        assertThat(moves()).hasSize(1);
        assertThat(host.open(autosave()).match().played()).isEqualTo(10);
        time.pass(60_000);
        assertThat(moves()).hasSize(10);
        assertThat(live.snapshot().mode()).isEqualTo(GameSession.Mode.PLAY);
        assertThat(live.snapshot().game().clock()).isEqualTo(clock);
    }

    @Test
    void aLateHintIsGivenOnTimeFromTheEvaluation() {
        open("race", "human", "human");
        time.backgroundDelay = Duration.ofSeconds(5);
        live.hint();
        time.pass(650);
        assertThat(remarks).containsExactly("Hint: +3");
        time.pass(10_000);
        assertThat(remarks).hasSize(1);
    }

    @Test
    void anIllegalAnswerIsReplacedByTheOfferedMoveAndChargedToItsBundle() {
        open("race", "cheat", "human");
        time.pass(1000);
        assertThat(moves()).containsExactly("+2");
        assertThat(troubles)
                .singleElement()
                .asString()
                .contains("org.example.race", "opponent cheat", "not a legal move");
    }

    @Test
    void aPlayerThatIsLateIsReplacedForThatMoveOnly() {
        Race.Unruly.MISCHIEF.set(() -> time.stall(Duration.ofSeconds(4)));
        open("race", "unruly", "human");
        time.pass(1000);
        Race.Unruly.MISCHIEF.set(() -> time.stall(Duration.ofSeconds(2)));
        click("+2");
        time.pass(1000);
        assertThat(moves()).containsExactly("+3", "+2", "+1");
        assertThat(troubles).singleElement().asString().contains("opponent unruly", "did not answer in time");
    }

    @Test
    void aPlayerThatRunsOutOfMemoryIsNotAskedAgain() {
        AtomicInteger asked = new AtomicInteger();
        Race.Unruly.MISCHIEF.set(() -> {
            asked.incrementAndGet();
            throw new OutOfMemoryError("Java heap space");
        });
        open("race", "unruly", "plodder");
        time.pass(60_000);
        assertThat(live.snapshot().match().status().isOver()).isTrue();
        assertThat(asked).hasValue(1);
        assertThat(troubles).isNotEmpty().allMatch(words -> words.contains("ran out of memory"));
    }

    @Test
    void rulesThatFailAreNamedAndTheGameGoesOnOnceTheyWork() {
        open("race", "plodder", "plodder");
        time.pass(100);
        Race.ON_APPLY.set(() -> {
            throw new IllegalStateException("on purpose");
        });
        time.pass(60_000);
        assertThat(troubles).singleElement().asString().contains("org.example.race (game race)", "on purpose");
        assertThat(moves()).hasSize(1);

        Race.ON_APPLY.set(() -> {});
        live.retry();
        time.pass(60_000);
        assertThat(moves()).hasSize(10);
    }

    @ParameterizedTest
    @CsvSource({"100,0", "101,1", "50000,0", "50001,1"})
    void aSceneBeyondItsLimitsIsTheRenderersFault(int score, int faults) {
        open("counter", "human");
        play(score + ",1");
        assertThat(troubles)
                .hasSize(faults)
                .allMatch(words -> words.contains("renderer counter/tower") && words.contains("50000 nodes"));
        assertThat(words(frame())).contains(faults == 0 ? "Best" : score + ",0");
    }

    @Test
    void aUsualKeyGivesWayToTheUsersOwnUseOfIt() {
        host.settings().put(Map.of("keys/counter/pause", "Space"));
        assertThat(KeyMap.of(host.settings(), host.catalog().ruleset("counter", "live=true"))
                        .keysByButton())
                .isEqualTo(Map.of("tap", List.of(), "pause", List.of("Space")));
    }

    @Test
    void realTimeFollowsTheClockAndAPauseLetsGoOfTheKeys() {
        open(GameInProgress.of(Match.start(host.catalog().ruleset("counter", "live=true"), 1), List.of("human")));
        time.pass(1500);
        time.pass(100);
        live.view().input().keyDown(Keys.SPACE);
        time.pass(100);
        live.view().input().keyDown(Keys.SPACE);
        time.pass(100);
        live.setPaused(true);
        time.pass(5000);
        live.setPaused(false);
        time.pass(1499);
        assertThat(live.snapshot().playback().countdown()).isEqualTo(1);
        assertThat(moves()).hasSize(3);
        time.pass(101);
        assertThat(moves()).containsExactly(".", "+tap=tap", "=tap", ".");

        time.stall(Duration.ofMillis(300));
        time.pass(0);
        assertThat(moves()).as("a short stall is made up for").hasSize(7);
        time.stall(Duration.ofMinutes(1));
        time.pass(0);
        assertThat(moves()).as("a long one is not").hasSize(8);
        time.pass(2000);
        assertThat(host.open(autosave()).match().played()).isGreaterThan(4);
    }
}
