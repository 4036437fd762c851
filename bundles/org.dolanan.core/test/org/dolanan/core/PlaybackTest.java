package org.dolanan.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.dolanan.api.rules.Sounds;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Node;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.junit.jupiter.api.Test;

/** What a viewer is shown and hears around the moves: previews, sounds, steps and summaries. */
class PlaybackTest extends SessionFixture {
    private List<Double> traceMarks() {
        return frame().scene().allNodes().stream()
                .filter(node -> node.key().startsWith("trace:"))
                .flatMap(node -> node.children().stream())
                .map(Node::x)
                .toList();
    }

    private Optional<String> held() {
        return live.snapshot()
                .playback()
                .hold()
                .map(hold -> hold.heading() + "/" + hold.caption() + "/" + hold.scores());
    }

    @Test
    void hoveringDrawsThePathItsEndAndWhatIsTaken() {
        open("laps", "human", "walker");
        live.view().input().hover("square3");
        time.pass(0);
        assertThat(traceMarks()).as("two arrows, the ring and the cross").containsExactly(150.0, 250.0, 300.0, 100.0);
        live.view().input().hover("");
        time.pass(0);
        assertThat(traceMarks()).isEmpty();

        play("1");
        time.pass(1000);
        live.showMove(0, "2");
        time.pass(0);
        assertThat(traceMarks()).containsExactly(150.0, 200.0, 100.0);
        assertThat(live.current().assisted())
                .as("looking at a better move is no help")
                .isFalse();
    }

    @Test
    void stepsSoundAsTheyAreShownAndTheEndAsItWent() {
        speed = 1;
        open(GameInProgress.of(
                Match.start(host.catalog().ruleset("laps"), 1, "after31311"), List.of("walker", "human")));
        play("4");
        play("2");
        assertThat(sounds).containsExactly(Sounds.REFUSE, Sounds.SHELL);
        time.pass(2000);
        assertThat(sounds).containsExactly(Sounds.REFUSE, Sounds.SHELL, Sounds.SHELL, Sounds.END);
        assertThat(held()).as("the result stands for the last summary").isEmpty();
    }

    @Test
    void aGameThatNamesNoSoundHasOneForEachMoveEvenWithoutAnimation() {
        open("race", "human", "human");
        play("3");
        play("3");
        play("3");
        play("1");
        assertThat(sounds).containsExactly(Sounds.MOVE, Sounds.MOVE, Sounds.MOVE, Sounds.MOVE, Sounds.WIN);
    }

    @Test
    void aSummaryHoldsTheComputerUntilItIsRead() {
        open("laps", "walker", "human");
        time.pass(1000);
        click("square2");
        time.pass(60_000);
        assertThat(held()).contains("Round 1//[1, 2]");
        assertThat(moves()).hasSize(2);
        click("square3");
        time.pass(1000);
        assertThat(held()).isEmpty();
        assertThat(moves()).as("the click only went on").containsExactly("1", "2", "1");
    }

    @Test
    void aLongMoveCanBeTakenStepByStep() {
        speed = 1;
        open("laps", "human", "walker");
        play("3");
        assertThat(live.snapshot().playback().isLong()).isTrue();
        live.view().stepThrough(true);
        time.pass(60_000);
        assertThat(held()).contains("/Square 2/[]");
        live.view().proceed();
        time.pass(60_000);
        assertThat(held()).contains("/Square 3/[]");
        assertThat(moves()).hasSize(1);
        live.view().stepThrough(false);
        time.pass(60_000);
        assertThat(held()).contains("Round 1//[3, 1]");
    }

    @Test
    void theBoardFlipsAndItsNamePlateAsksForThePlayers() {
        open(GameInProgress.of(Match.start(host.catalog().ruleset("laps"), 1), List.of("human", "human"))
                .withNames(List.of("Ibu", "Adik")));
        assertThat(words(frame())).contains("Ibu");
        live.view().flip();
        time.pass(0);
        assertThat(words(frame())).contains("Adik").doesNotContain("Ibu");
        click("player:1");
        assertThat(requests).containsExactly(Action.PLAYERS);
        assertThat(host.open(autosave()).names()).containsExactly("Ibu", "Adik");
    }
}
