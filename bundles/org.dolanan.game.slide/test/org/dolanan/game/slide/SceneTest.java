package org.dolanan.game.slide;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dolanan.api.rules.Keys;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Sounds;
import org.dolanan.api.rules.Step;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Figure;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Scene;
import org.dolanan.game.slide.internal.scene.PictureRenderer;
import org.dolanan.testkit.FixedView;
import org.dolanan.testkit.Scenes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SceneTest {
    private final Rules<Board, Integer> rules = Puzzles.sized(3, 3, 0);
    private final PictureRenderer renderer = new PictureRenderer();
    private final Board board = Board.of(3, 8, 1, 7, 5, 2, 4, 3, 0, 6);
    private final Scene scene = renderer.draw(FixedView.of(rules, board, renderer));

    private static Stream<Node> all(List<Node> nodes) {
        return nodes.stream().flatMap(node -> Stream.concat(Stream.of(node), all(node.children())));
    }

    private List<String> movesOf(String label) {
        return all(scene.nodes())
                .filter(node -> node.label().toString().equals(label))
                .findFirst()
                .flatMap(Node::action)
                .orElseThrow()
                .moves();
    }

    @Test
    void aTileInLinePushesThoseBetween() {
        assertThat(movesOf("Tile 1, row 1, column 2")).containsExactly("2", "1");
        assertThat(movesOf("Tile 6, row 3, column 3")).containsExactly("6");
        assertThat(movesOf("Tile 8, row 1, column 1")).containsExactly("8");
    }

    @Test
    void anArrowSlidesATileThatWay() {
        assertThat(scene.keys())
                .containsEntry(Keys.LEFT, List.of("6"))
                .containsEntry(Keys.RIGHT, List.of("3"))
                .containsEntry(Keys.DOWN, List.of("2"))
                .containsEntry(Keys.UP, List.of());
    }

    @Test
    void thePictureTheTimeAndTheMovesAreInView() {
        assertThat(all(scene.nodes()).map(node -> node.label().toString()))
                .contains("The whole picture", "Time: 0:00", "Moves: 0", "Best time: –", "Fewest moves: –");
        assertThat(scene.isTicking()).isTrue();
        assertThat(scene.emblem()).isPresent();
    }

    private Map<String, Action> actions(String position, String... settings) {
        Rules<Board, Integer> other =
                Puzzles.CATALOG.ruleset("slide/3x3", settings).rules();
        Board shown = other.notation().parsePosition(position, Puzzles.DICE);
        return all(renderer.draw(FixedView.of(other, shown, renderer)).nodes())
                .filter(node -> node.action().isPresent())
                .collect(Collectors.toMap(Node::key, node -> node.action().orElseThrow()));
    }

    @Test
    void aPushStopsAtAFixedTileAndTakesTheShortWayRound() {
        assertThat(actions("3x3:1,2,3,4,5,6,7,0,8", "fixed=[5]"))
                .containsEntry("tile-2", Action.play("2"))
                .containsEntry("tile-5", Action.play("5"));
        assertThat(actions("5x2:2,1,3,4,5,6,7,8,9,0", "width=5", "height=2", "wrap=true"))
                .containsEntry("tile-7", Action.play(List.of("6", "7")))
                .containsEntry("tile-8", Action.play(List.of("9", "8")));
    }

    @Test
    void aTileBetweenTwoBlanksAsksWhichItGoesTo() {
        assertThat(actions("3x3:1,2,3,4,5,6,0,7,0", "blanks=2"))
                .containsEntry("tile-7", Action.moveTo(Map.of("blank-6", "7l", "blank-8", "7r")))
                .containsKeys("blank-6", "blank-8")
                .containsEntry("tile-1", Action.play(List.of("4", "1")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"3x3", "pinned", "two-blanks", "wrap"})
    void aPreviewRunsFromTheTileToABlankOnTheBoard(String variant) {
        Rules<Board, Integer> other =
                Puzzles.CATALOG.ruleset("slide/" + variant).rules();
        Board start = other.start(Puzzles.DICE);
        List<String> keys = all(renderer.draw(FixedView.of(other, start, renderer))
                        .nodes())
                .map(Node::key)
                .toList();
        assertThat(other.moves(start)).isNotEmpty().allSatisfy(move -> {
            Step<Board> step = other.steps(start, move).get(0);
            assertThat(step.path())
                    .containsExactly("tile-" + Moves.tile(move), "blank-" + Moves.target(start, move))
                    .isSubsetOf(keys);
            assertThat(step.sound()).isEqualTo(Sounds.SLIDE);
        });
    }

    @ParameterizedTest
    @CsvSource({"900, 600", "400, 900"})
    void aPhotoIsOfferedAfterTheTilesOnlyWhereTheHostCanFetchOne(double width, double height) {
        FixedView<Board, Integer> view = FixedView.of(rules, board, renderer).withSize(width, height);
        assertThat(Scenes.action(renderer.draw(view), "photo")).isEmpty();
        assertThat(all(renderer.draw(view.granting(Action.PHOTO)).nodes()).flatMap(node -> node.action().stream()))
                .hasSize(9)
                .endsWith(Action.ask(Action.PHOTO));
    }

    @Test
    void aTickOfTheClockRedrawsNoTileButAHoverDoes() {
        FixedView<Board, Integer> view = FixedView.of(rules, board, renderer);
        Figure tray = scene.nodes().get(0).figure();
        assertThat(renderer.draw(view.withProgress(Duration.ofSeconds(1), 0))
                        .nodes()
                        .get(0)
                        .figure())
                .isSameAs(tray);
        assertThat(renderer.draw(view.withHovered("tile-6")).nodes().get(0).figure())
                .isNotEqualTo(tray);
    }
}
