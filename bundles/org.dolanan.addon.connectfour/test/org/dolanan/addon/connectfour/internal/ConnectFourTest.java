package org.dolanan.addon.connectfour.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Sounds;
import org.dolanan.api.rules.Status;
import org.dolanan.api.rules.Step;
import org.dolanan.api.scene.Figure;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Scene;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.Projects;
import org.dolanan.testkit.Conformance;
import org.dolanan.testkit.FixedView;
import org.dolanan.testkit.Scenes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConnectFourTest {
    private static final Catalog CATALOG = Projects.catalog(Path.of("."));
    private static final Rules<Rack, Integer> RULES = rules();

    private static Rules<Rack, Integer> rules(String... settings) {
        return CATALOG.ruleset("connectfour/classic", settings).rules();
    }

    private static Rack after(String columns) {
        Rack rack = RULES.start(Dice.seeded(0));
        for (char column : columns.toCharArray()) {
            rack = RULES.apply(rack, column - '1');
        }
        return rack;
    }

    private static long paths(Rack rack, int depth) {
        List<Integer> moves = RULES.moves(rack);
        return depth == 1
                ? moves.size()
                : moves.stream()
                        .mapToLong(move -> paths(RULES.apply(rack, move), depth - 1))
                        .sum();
    }

    @Test
    void pathCountsAreTheKnownOnes() {
        // Depth 7 is the first with a full column, and depth 8 the first after a win.
        assertThat(paths(after(""), 7)).isEqualTo(823_536);
        assertThat(paths(after(""), 8)).isEqualTo(5_673_234);
    }

    @Test
    void keysTellTheKnownNumberOfPositionsApart() {
        List<Integer> counts = new ArrayList<>();
        Collection<Rack> level = List.of(after(""));
        for (int discs = 1; discs <= 7; discs++) {
            Map<Long, Rack> next = new HashMap<>();
            level.stream()
                    .flatMap(rack -> RULES.moves(rack).stream().map(move -> RULES.apply(rack, move)))
                    .forEach(rack -> next.put(RULES.key(rack), rack));
            level = next.values();
            counts.add(level.size());
        }
        assertThat(counts).containsExactly(7, 49, 238, 1120, 4263, 16_422, 54_859);
    }

    @ParameterizedTest
    @CsvSource({"1122334,0", "12121232,1", "12233434474,0", "76655454414,0"})
    void aLineInAnyDirectionWinsAndIsShown(String columns, int winner) {
        assertThat(RULES.status(after(columns.substring(0, columns.length() - 1)))
                        .isOver())
                .isFalse();
        assertThat(RULES.status(after(columns)).winners()).containsExactly(winner);
        assertThat(Scenes.nodes(new RackRenderer().draw(FixedView.of(RULES, after(columns)))))
                .filteredOn(node -> node.key().startsWith("line:"))
                .hasSize(1);
    }

    @Test
    void aFullRackIsADraw() {
        Rules<Rack, Integer> small = rules("columns=3", "rows=3", "line=3");
        Status status = small.status(small.notation().parsePosition("100/011/010", Dice.seeded(0)));
        assertThat(status.isOver()).isTrue();
        assertThat(status.winners()).isEmpty();
    }

    @Test
    void theEvaluationLikesTheCentreAndDoesNotDependOnTheOrderOfMoves() {
        assertThat(RULES.evaluate(after("4"), 0))
                .isGreaterThan(RULES.evaluate(after("1"), 0))
                .isLessThan(1);
        assertThat(RULES.evaluate(after("4"), 1)).isNegative();
        assertThat(RULES.evaluate(after("43526"), 0)).isEqualTo(RULES.evaluate(after("62534"), 0));
    }

    @ParameterizedTest
    @CsvSource({".../0../..1,above an empty place", ".../.../00.,one more", "11./110/000,cannot have moved last"})
    void anImpossiblePositionIsRefused(String text, String reason) {
        Rules<Rack, Integer> small = rules("columns=3", "rows=3", "line=3");
        assertThatThrownBy(() -> small.notation().parsePosition(text, Dice.seeded(0)))
                .hasMessageContaining(reason);
    }

    @Test
    void aFullColumnAndALineThatCannotFitAreRefused() {
        assertThat(RULES.refusal(after("111111"), 0).orElseThrow().reason()).hasToString("Column 1 is full.");
        assertThatThrownBy(() -> rules("line=8")).hasMessageContaining("cannot fit");
    }

    @ParameterizedTest
    @CsvSource({"7,6,4", "3,3,3", "12,10,8", "3,10,5"})
    void everySizeConforms(int columns, int rows, int line) {
        assertThat(CATALOG.problems()).isEmpty();
        assertThat(Conformance.of(rules("columns=" + columns, "rows=" + rows, "line=" + line))
                        .withRenderer(new RackRenderer())
                        .games(2)
                        .check())
                .isPositive();
    }

    @Test
    void aPreviewRunsDownTheColumnToWhereTheDiscLands() {
        Step<Rack> drop = RULES.steps(after("44"), 3).get(0);
        Map<String, Node> before = nodes(after("44"));
        assertThat(drop.sound()).isEqualTo(Sounds.DROP);
        assertThat(drop.path()).hasSize(2).isSubsetOf(before.keySet());
        Node end = before.get(drop.path().get(1));
        Node disc = nodes(drop.state()).get(NodeKeys.disc(3, 2));
        assertThat(List.of(end.x(), end.y())).containsExactly(disc.x(), disc.y());
    }

    private static Map<String, Node> nodes(Rack rack) {
        return new RackRenderer()
                .draw(FixedView.of(RULES, rack)).allNodes().stream()
                        .filter(node -> !node.key().isEmpty())
                        .collect(Collectors.toMap(Node::key, node -> node));
    }

    @Test
    void onAPhoneColumnsAreFortyPixelsWideAndWordsAtLeastTen() {
        Scene scene = new RackRenderer().draw(FixedView.of(RULES, after("44")).withSize(360, 470));
        double pixels = Math.min(360 / scene.width(), 470 / scene.height());
        assertThat(Art.PITCH * pixels).isGreaterThanOrEqualTo(40);
        assertThat(scene.nodes().stream()
                        .map(Node::figure)
                        .filter(Figure.Words.class::isInstance)
                        .map(Figure.Words.class::cast))
                .hasSize(7 + 6)
                .allMatch(words -> words.style().size() * pixels >= 10);
    }
}
