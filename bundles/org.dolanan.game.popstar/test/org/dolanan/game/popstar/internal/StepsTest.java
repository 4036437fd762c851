package org.dolanan.game.popstar.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Sounds;
import org.dolanan.api.rules.Square;
import org.dolanan.api.rules.Step;
import org.dolanan.api.scene.Figure;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Scene;
import org.dolanan.game.popstar.internal.scene.PopStarRenderer;
import org.dolanan.game.popstar.state.Position;
import org.dolanan.testkit.FixedView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StepsTest {
    private static List<String> taken(List<? extends Step<?>> steps) {
        return steps.stream().flatMap(step -> step.taken().stream()).toList();
    }

    private static List<String> words(Scene scene) {
        return scene.allNodes().stream()
                .map(Node::figure)
                .filter(Figure.Words.class::isInstance)
                .map(figure -> ((Figure.Words) figure).text().toString())
                .toList();
    }

    @Test
    void aGroupAndItsBlastAreMarkedAndHeard() {
        Rules<Position, Square> rules = PopRulesTest.rules("fireworks");
        Position position = rules.notation().parsePosition("2341/1234/0012 b1=bomb", Dice.seeded(1));
        List<Step<Position>> steps = rules.steps(position, Square.at(0, 0));
        assertThat(taken(steps)).containsExactlyInAnyOrder("a1", "b1", "c1", "a2", "b2", "c2");
        assertThat(steps).map(Step::sound).startsWith(Sounds.POP, Sounds.POP, Sounds.BLAST);
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "fireworks", "quarry", "shower"})
    void aPreviewNamesOnlyWhatIsOnTheBoard(String variant) {
        Rules<Position, Square> rules = PopRulesTest.rules(variant);
        Position position = rules.start(Dice.seeded(1));
        for (int turn = 0; turn < 10; turn++) {
            Square move = rules.moves(position).get(0);
            assertThat(taken(rules.steps(position, move)))
                    .hasSizeGreaterThan(1)
                    .isSubsetOf(new PopStarRenderer()
                            .draw(FixedView.of(rules, position)).allNodes().stream()
                                    .map(Node::key)
                                    .toList());
            position = rules.apply(position, move);
        }
    }

    @Test
    void aPassedLevelEndsInASummary() {
        Rules<Position, Square> rules = PopRulesTest.rules("classic");
        Position position = rules.notation().parsePosition("12/00 1490", Dice.seeded(1));
        assertThat(rules.steps(position, Square.at(0, 0)))
                .filteredOn(step -> !step.summary().isEmpty())
                .extracting(
                        step -> step.summary() + ". " + step.caption(),
                        step -> rules.status(step.state()).score(0))
                .containsExactly(
                        tuple("Level 1 passed. Your score carries over to level 2, where it must reach 3,100.", 1510L));
    }

    @Test
    void theBoardShowsTheCoordinatesThatMessagesUse() {
        Rules<Position, Square> rules = PopRulesTest.rules("classic");
        FixedView<Position, Square> view = FixedView.of(rules, rules.start(Dice.seeded(1)));
        assertThat(words(new PopStarRenderer().draw(view)))
                .contains("a", "j", "2", "10")
                .doesNotContain("k", "11");
        assertThat(words(new PopStarRenderer().draw(view.asThumbnail()))).isEmpty();
    }
}
