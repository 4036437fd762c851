package org.dolanan.game.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.dolanan.api.rules.Metric;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.text.Text;
import org.dolanan.testkit.FixedView;
import org.dolanan.testkit.Scenes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneTest {
    private static List<String> labels(Scene scene) {
        return Scenes.nodes(scene).stream().map(node -> node.label().toString()).toList();
    }

    @Test
    void thePieceAndTheReadOutsAreSpoken() {
        TestGame game = new TestGame("marathon")
                .at("00.0......", "piece=T next=IJLOS hold=Z score=1200 rows=12 pieces=94 ticks=3735");
        assertThat(labels(game.draw(view -> view.withBests(Map.of(Metric.POINTS, 5000L)))))
                .contains("Falling T, column 4, row 21", "Column heights: 1, 1, 0, 1, 0, 0, 0, 0, 0, 0")
                .contains(
                        "Next: I, J, L, O, S",
                        "Hold: Z",
                        "Score: 1,200",
                        "Best: 5,000",
                        "Level: 2",
                        "Rows: 12 / 150",
                        "Time: 1:02.25",
                        "1.51 pieces a second");
        assertThat(labels(game.draw(view -> view.withBests(Map.of(Metric.POINTS, 900L)))))
                .contains("New best: 1,200");
        assertThat(labels(game.draw(view -> view.withKeys(Map.of("left", Text.literal("A"))))))
                .anyMatch(label -> label.startsWith("Move left: A;"));
    }

    @Test
    void aHintStaysUntilItsPieceLocks() {
        TestGame game = new TestGame("marathon").at("", "piece=T");
        List<Position> hint =
                List.of(game.state, new TestGame("marathon").at("", "piece=T").play("+left +hard-drop").state);
        assertThat(labels(game.play("+right").draw(view -> view.withHint(hint))))
                .contains("Hint: T to column 3, row 1");
        assertThat(labels(game.play("+hard-drop").draw(view -> view.withHint(hint))))
                .noneMatch(label -> label.startsWith("Hint"));
    }

    @Test
    void aClearIsNamedForAMoment() {
        TestGame game = new TestGame("marathon")
                .at(".000000000/.000000000", "piece=I,1,1,1")
                .play("+hard-drop");
        assertThat(labels(game.draw(view -> view))).contains("Double: +300");
        assertThat(labels(game.play(".", 120).draw(view -> view))).doesNotContain("Double: +300");
    }

    @Test
    void aColumnPlaysTheSelectedTurn() {
        TestGame game = new TestGame("research").at("", "piece=I");
        assertThat(Scenes.action(game.draw(view -> view), "column-9")).contains(Action.play("0@7"));
        Scene aimed = game.draw(view -> view.withSelected("turn-1").withHovered("column-9"));
        assertThat(Scenes.action(aimed, "column-9")).contains(Action.play("1@10"));
        assertThat(labels(aimed)).contains("Piece I, column 10, row 21");
    }

    @Test
    void garbageIsCountedDown() {
        assertThat(labels(new TestGame("dig", "garbage-every=5").draw(view -> view)))
                .contains("Garbage left: 10", "Next garbage: 5 pieces");
        assertThat(labels(new TestGame("marathon", "garbage-time=4000")
                        .play(".", 70)
                        .draw(view -> view)))
                .contains("Next garbage: 3 s");
    }

    @ParameterizedTest
    @CsvSource({"marathon, 10", "research, 10", "pentomino, 12", "dig, 10", "marathon, 4", "marathon, 20"})
    void theThumbnailOfANewGameShowsAStack(String variant, int width) {
        assertThat(labels(new TestGame(variant, "width=" + width).draw(FixedView::asThumbnail)))
                .anyMatch(label -> label.matches("Column heights: [1-6], [1-6], [1-6].*"));
    }
}
