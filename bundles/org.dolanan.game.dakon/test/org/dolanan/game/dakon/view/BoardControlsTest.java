package org.dolanan.game.dakon.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Keys;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Scene;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.Projects;
import org.dolanan.game.dakon.internal.boat.BoatRenderer;
import org.dolanan.game.dakon.state.NodeKeys;
import org.dolanan.game.dakon.state.Position;
import org.dolanan.testkit.FixedView;
import org.dolanan.testkit.Scenes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardControlsTest {
    private static final Catalog CATALOG = Projects.catalog(Path.of("."));

    private static FixedView<Position, Integer> start(String... settings) {
        Rules<Position, Integer> rules =
                CATALOG.ruleset("dakon/oware", settings).rules();
        return FixedView.of(rules, rules.start(Dice.seeded(0)));
    }

    private static Scene draw(FixedView<Position, Integer> view) {
        return new BoatRenderer().draw(view);
    }

    private static Node node(Scene scene, String key) {
        return Scenes.nodes(scene).stream()
                .filter(node -> node.key().equals(key))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aOneWayGameHasNoArrows() {
        BoardControls controls = BoardControls.of(start());
        assertThat(controls.isOneWay()).isTrue();
        assertThat(controls.arrows(2)).isEmpty();
        assertThat(Scenes.action(draw(start()), NodeKeys.cell(2))).contains(Action.play("3"));
        assertThat(Scenes.action(draw(start()), NodeKeys.cell(9))).isEmpty();
    }

    @Test
    void aTwoWayPitIsPlayedByItsArrows() {
        FixedView<Position, Integer> view = start("heading=by-choice");
        List<Arrow> arrows = BoardControls.of(view).arrows(2);
        Scene scene = draw(view);
        Node left = node(scene, arrows.get(0).key());
        Node right = node(scene, arrows.get(1).key());
        assertThat(left.x()).isLessThan(right.x());
        assertThat(left.label()).hasToString("Sow to the left: Near pit 3");
        assertThat(left.action()).contains(Action.play("3b"));
        assertThat(right.action()).contains(Action.play("3"));
        Node pit = node(scene, NodeKeys.cell(2));
        assertThat(pit.label()).hasToString("Near pit 3, 4 seeds, owner: 1, sows either way");
        assertThat(pit.action()).contains(Action.moveTo(Map.of(left.key(), "3b", right.key(), "3")));
    }

    @Test
    void leftAndRightSowOnlyASelectedPit() {
        FixedView<Position, Integer> view = start("heading=by-choice");
        assertThat(draw(view).keys()).doesNotContainKeys(Keys.LEFT, Keys.RIGHT);
        assertThat(draw(view.withSelected(NodeKeys.cell(2))).keys())
                .containsEntry(Keys.LEFT, List.of("3b"))
                .containsEntry(Keys.RIGHT, List.of("3"));
    }

    /** The hand's first drop is on the side that the arrow points to, whoever looks and whichever way the board runs. */
    @ParameterizedTest
    @CsvSource({"counterclockwise,0", "counterclockwise,1", "clockwise,0", "clockwise,1"})
    void anArrowPointsTheWayThatTheSeedsGo(String direction, int viewer) {
        FixedView<Position, Integer> view = start("heading=by-choice", "either-row=true", "direction=" + direction)
                .withSeat(viewer);
        Scene scene = draw(view);
        for (int cell : List.of(2, 9)) {
            assertThat(BoardControls.of(view).arrows(cell)).hasSize(2).allSatisfy(arrow -> {
                int next = view.rules()
                        .steps(view.state(), arrow.move())
                        .get(1)
                        .state()
                        .handCell(0);
                double shift = node(scene, NodeKeys.cell(next)).x()
                        - node(scene, NodeKeys.cell(cell)).x();
                assertThat((int) Math.signum(shift)).isEqualTo(arrow.heading());
            });
        }
    }

    @Test
    void aPitThatTheRulesSendOneWayShowsItWithoutAButton() {
        FixedView<Position, Integer> view = start("heading=by-half");
        BoardControls controls = BoardControls.of(view);
        assertThat(controls.isOneWay()).isFalse();
        assertThat(controls.arrows(0)).singleElement().matches(arrow -> !arrow.isButton() && arrow.heading() < 0);
        assertThat(node(draw(view), NodeKeys.cell(0)).label())
                .hasToString("Near pit 1, 4 seeds, owner: 1, sows to the left");
        assertThat(Scenes.action(draw(view), NodeKeys.cell(0))).contains(Action.play("1"));
    }

    @Test
    void aPitInTheOtherRowIsPlayedAndPreviewed() {
        FixedView<Position, Integer> view = start("either-row=true");
        assertThat(Scenes.action(draw(view), NodeKeys.cell(8))).contains(Action.play("8"));
        assertThat(view.rules().name(view.state(), 8)).hasToString("other row’s pit 2");
        assertThat(BoardControls.of(view.withHovered(NodeKeys.cell(8))).caption())
                .hasToString("Pit 2 of the other row · Sows 4");
    }
}
