package org.dolanan.game.fruitcrush.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Sounds;
import org.dolanan.api.rules.Step;
import org.dolanan.api.scene.Figure;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Scene;
import org.dolanan.game.fruitcrush.internal.scene.FruitCrushRenderer;
import org.dolanan.game.fruitcrush.state.Position;
import org.dolanan.game.fruitcrush.state.Swap;
import org.dolanan.testkit.FixedView;
import org.junit.jupiter.api.Test;

class StepsTest {
    private static List<String> keys(Scene scene) {
        return scene.allNodes().stream().map(Node::key).toList();
    }

    @Test
    void aPreviewFollowsTheFruitIntoItsLineAndStopsBeforeChance() {
        List<Step<Object>> steps =
                Play.of("").at("33456/45323/62545/31162/00104").steps("c1-d1");
        assertThat(steps).flatMap(Step::path).containsExactly("d1", "c1");
        assertThat(steps).flatMap(Step::taken).containsExactlyInAnyOrder("a1", "b1", "d1");
        assertThat(steps).map(Step::sound).containsSubsequence(Sounds.SLIDE, Sounds.POP, Sounds.POP);
    }

    @Test
    void aPreviewNamesOnlyWhatIsOnTheBoard() {
        Rules<Position, Swap> rules =
                CrushRulesTest.rules("saga", "fruits=4", "mask='######/#cd.##/######/#ij#d#/######'");
        Position position = rules.start(Dice.seeded(1));
        List<String> all = new ArrayList<>();
        for (int turn = 0; turn < 20; turn++) {
            List<String> drawn = keys(new FruitCrushRenderer().draw(FixedView.of(rules, position)));
            Swap move = rules.moves(position).get(0);
            for (Step<Position> step : rules.steps(position, move)) {
                assertThat(drawn).containsAll(step.path()).containsAll(step.taken());
                all.addAll(step.taken());
            }
            position = rules.apply(position, move);
        }
        assertThat(all).hasSizeGreaterThan(60).anyMatch(key -> key.startsWith("crate"));
    }

    @Test
    void theBoardShowsTheCoordinatesThatMessagesUse() {
        Rules<Position, Swap> rules = CrushRulesTest.rules("classic");
        FixedView<Position, Swap> view = FixedView.of(rules, rules.start(Dice.seeded(1)));
        assertThat(new FruitCrushRenderer().draw(view).allNodes())
                .map(node -> node.figure() instanceof Figure.Words words
                        ? words.text().toString()
                        : "")
                .contains("a", "h", "1", "8")
                .doesNotContain("i", "9");
        assertThat(new FruitCrushRenderer().draw(view.asThumbnail()).allNodes())
                .noneMatch(node -> node.figure() instanceof Figure.Words);
    }
}
