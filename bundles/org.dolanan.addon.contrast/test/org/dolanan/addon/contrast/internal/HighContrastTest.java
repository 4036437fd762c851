package org.dolanan.addon.contrast.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Motion;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Step;
import org.dolanan.api.scene.Figure;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Text;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.Projects;
import org.dolanan.game.dakon.state.NodeKeys;
import org.dolanan.game.dakon.state.Position;
import org.dolanan.testkit.Conformance;
import org.dolanan.testkit.FixedView;
import org.dolanan.testkit.Scenes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class HighContrastTest {
    private static final Path DAKON = Path.of("../org.dolanan.game.dakon");
    private static final Catalog CATALOG = Projects.catalog(
            DAKON, Path.of("../org.dolanan.addon.toguz"), Path.of("../org.dolanan.addon.world"), Path.of("."));

    static Stream<String> variants() throws IOException {
        try (Stream<Path> files = Files.list(DAKON.resolve("variants"))) {
            return files.map(file -> file.getFileName().toString().replace(".toml", "")).toList().stream();
        }
    }

    private static Rules<Position, Integer> rules(String variant) {
        return CATALOG.ruleset("dakon/" + variant).rules();
    }

    private static List<Node> draw(View<Position, Integer> view) {
        return Scenes.nodes(new HighContrast().draw(view));
    }

    private static List<String> words(View<Position, Integer> view) {
        return draw(view).stream()
                .map(node -> node.figure() instanceof Figure.Words words ? words.text() : node.label())
                .map(Text::toString)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("variants")
    void itDrawsEveryVariant(String variant) {
        assertThat(CATALOG.problems()).isEmpty();
        Rules<Position, Integer> brief =
                CATALOG.ruleset("dakon/" + variant, "pits=4", "seeds=3").rules();
        assertThat(Conformance.of(brief)
                        .withRenderer(new HighContrast())
                        .games(1)
                        .check())
                .isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"cow", "eson-xorgol", "weg", "deka", "giuthi"})
    void itOffersEveryMoveOfTheWorldsGames(String variant) {
        assertThat(Conformance.of(rules(variant))
                        .withRenderer(new HighContrast())
                        .games(1)
                        .check())
                .isPositive();
    }

    @Test
    void itShowsTerritoryAndTheSeedsInClaimedPits() {
        Rules<Position, Integer> rules = rules("weg");
        Position position = rules.notation()
                .parsePosition("9,4,3,4,0,21,2,3,0,0,0,0,2,0 1 round=2 ceded2=3 claimed2=1,2", Dice.seeded(0));
        assertThat(words(FixedView.of(rules, position)))
                .contains(
                        "Round 2",
                        "13 in all",
                        "Far pit 1, 3 seeds, owner: 1",
                        "Near pit 1, 9 seeds, claimed (2), owner: 1");
    }

    @Test
    void itShowsAndSpeaksAPartsMarks() {
        Rules<Position, Integer> rules = rules("toguz-kumalak");
        Position position = rules.notation()
                .parsePosition("5,0,0,0,0,0,0,0,3,70,4,0,0,0,0,0,0,0,10,70 2 tuzdik=2,4", Dice.seeded(0));
        View<Position, Integer> view = FixedView.of(rules, position);
        assertThat(words(view)).anyMatch(label -> label.startsWith("Far pit 2, 0 seeds, Tuzdik"));
        assertThat(draw(view))
                .filteredOn(node -> node.key().startsWith("mark:"))
                .map(Node::degrees)
                .containsExactly(180.0, 0.0);
    }

    @Test
    void itShowsBurntPitsAndTheRound() {
        Rules<Position, Integer> rules =
                CATALOG.ruleset("dakon/javanese", "rounds=3").rules();
        Position position =
                rules.notation().parsePosition("0,7,7,7,7,7,7,1,7,7,7,7,7,7,7,6 1 round=2 burnt=1,0", Dice.seeded(0));
        assertThat(words(FixedView.of(rules, position)))
                .contains("Round 2 of 3", "Near pit 1, 0 seeds, burnt, owner: 1");
    }

    @Test
    void itShowsTheHandAndEverySeedThatTravels() {
        Rules<Position, Integer> rules = rules("javanese");
        Position start = rules.start(Dice.seeded(0));
        List<Step<Position>> steps = rules.steps(start, 3);
        assertThat(words(FixedView.of(rules, start).withStep(steps.get(0))))
                .anyMatch(label -> label.matches("Hand .*, 7 seeds"));
        for (Step<Position> step : steps) {
            assertThat(draw(FixedView.of(rules, start).withStep(step)))
                    .map(Node::key)
                    .containsAll(step.motions().stream().map(Motion::to).toList());
        }
    }

    @Test
    void itPreviewsThePitUnderThePointer() {
        Rules<Position, Integer> rules = rules("kalah");
        Position start = rules.start(Dice.seeded(0));
        assertThat(words(FixedView.of(rules, start).withHovered(NodeKeys.cell(2))))
                .contains("Pit 3 · " + rules.summary(start, 3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"javanese", "toguz-kumalak", "weg"})
    void itHasEveryPlaceThatAPreviewNames(String variant) {
        Rules<Position, Integer> rules = rules(variant);
        Position start = rules.start(Dice.seeded(0));
        assertThat(rules.moves(start).stream()
                        .flatMap(move -> rules.steps(start, move).stream())
                        .flatMap(step -> Stream.concat(step.path().stream(), step.taken().stream())))
                .isNotEmpty()
                .isSubsetOf(
                        draw(FixedView.of(rules, start)).stream().map(Node::key).toList());
    }
}
