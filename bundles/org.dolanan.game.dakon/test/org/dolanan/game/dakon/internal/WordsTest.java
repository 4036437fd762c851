package org.dolanan.game.dakon.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.dolanan.api.rules.Motion;
import org.dolanan.api.rules.Step;
import org.dolanan.api.scene.Figure;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Text;
import org.dolanan.game.dakon.internal.boat.BoatRenderer;
import org.dolanan.game.dakon.state.NodeKeys;
import org.dolanan.game.dakon.state.Position;
import org.dolanan.testkit.FixedView;
import org.dolanan.testkit.Scenes;
import org.junit.jupiter.api.Test;

class WordsTest {
    @Test
    void theFirstTurnWinIsMentionedOnlyWhereItHolds() {
        assertThat(Play.of("javanese").ruleText()).contains("pits 1 7 5 3 1 3 4 bank 53");
        assertThat(Play.of("no-mikul").ruleText())
                .contains("pits 1 2 7 7 1 3 1 4 7 bank 54")
                .doesNotContain("Mikul");
        assertThat(List.of(
                        Play.of("js1k"),
                        Play.of("congkak"),
                        Play.of("javanese", "seeds=6"),
                        Play.of("javanese", "opening=simultaneous")))
                .allSatisfy(play -> assertThat(play.ruleText()).doesNotContain("first turn"));
    }

    @Test
    void everyVariantReadsDifferently() {
        assertThat(ConformanceTest.variants().map(variant -> Play.of(variant).ruleText()))
                .hasSize(11)
                .doesNotHaveDuplicates();
    }

    @Test
    void stepsNameRelaysAndCaptures() {
        Play play = Play.of("javanese").at("1,0,0,0,0,0,2,0,1,2,0,5,0,0,1,0 1");
        assertThat(play.steps(7))
                .extracting(Step::event)
                .containsExactly("lift", "sow", "sow", "relay", "sow", "sow", "mikul", "rest");
        assertThat(play.steps(7).get(3).caption()).hasToString("Relay: 2 seeds from pit 1");
        assertThat(play.steps(7).get(6).caption()).hasToString("Mikul: 9 seeds from pits 2, 3, 4");
        assertThat(play.summary(7)).isEqualTo("1 relay, Mikul (9), +10");
    }

    @Test
    void everyMotionJoinsTwoShellsOfTheBoat() {
        Play play = Play.of("kalah").at("1,0,0,0,0,1,0,1,0,0,0,5,0,0 1");
        FixedView<Position, Integer> view = FixedView.of(play.rules(), play.position());
        List<String> before = keys(view);
        int motions = 0;
        for (Step<Position> step : play.steps(1)) {
            List<String> after = keys(view.withStep(step));
            for (Motion motion : step.motions()) {
                assertThat(before).contains(motion.from());
                assertThat(after).contains(motion.to()).doesNotContain(motion.from());
                motions++;
            }
            before = after;
        }
        assertThat(motions).isEqualTo(1 + 1 + 6);
    }

    @Test
    void theBoatSpeaksFromTheViewersSeat() {
        Play play = Play.of("kalah").then("1");
        FixedView<Position, Integer> view =
                FixedView.of(play.rules(), play.position()).withSeat(1);
        assertThat(words(view)).contains("Near pit 1, 4 seeds, owner: 2", "Far pit 1, 0 seeds, owner: 1", "Your turn");
        assertThat(words(view.withHovered(NodeKeys.cell(9)))).contains("Pit 3 · Sows 4, +1, play again");
        assertThat(words(view.withCanMove(false))).doesNotContain("Your turn");
        assertThat(words(view.withSeat(0))).contains("2 to move").doesNotContain("Your turn");
        assertThat(words(view.withStep(play.steps(3).get(0))))
                .contains("Lifts 4 seeds from pit 3")
                .doesNotContain("Your turn");
        assertThat(words(view.asThumbnail())).doesNotContain("4", "Waiting for a move");
    }

    private static List<String> keys(View<Position, Integer> view) {
        return Scenes.nodes(new BoatRenderer().draw(view)).stream()
                .map(Node::key)
                .toList();
    }

    static List<String> words(View<Position, Integer> view) {
        return Scenes.nodes(new BoatRenderer().draw(view)).stream()
                .map(node -> node.figure() instanceof Figure.Words words ? words.text() : node.label())
                .map(Text::toString)
                .toList();
    }
}
