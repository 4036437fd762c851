package org.dolanan.game.fruitcrush.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.dolanan.game.fruitcrush.internal.Play.THREE;

import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Status;
import org.dolanan.api.text.BadInputException;
import org.dolanan.game.fruitcrush.internal.scene.FruitCrushRenderer;
import org.dolanan.game.fruitcrush.state.Goal;
import org.dolanan.game.fruitcrush.state.Position;
import org.dolanan.game.fruitcrush.state.Swap;
import org.dolanan.testkit.Allowance;
import org.dolanan.testkit.FixedView;
import org.dolanan.testkit.PlainContext;
import org.dolanan.testkit.Scenes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GoalsTest {
    @Test
    void theGameIsWonAsSoonAsTheGoalsAreMetAndSpareMovesScore() {
        Play play = Play.of(
                        "moves = 10\nspare-move-points = 100\ngoals = ['3 strawberry', 'ice']\nmask = '#####/#####/#####/#####/i####'")
                .at(THREE);
        Play won = play.then("c1-c2");
        assertThat(won.status().winners()).containsExactly(0);
        assertThat(won.rules().moves(won.state())).isEmpty();
        assertThat(won.status().score(0))
                .isEqualTo(Play.of("").at(THREE).then("c1-c2").status().score(0) + 900);
        assertThat(play.steps("c1-c2"))
                .map(step -> step.caption().toString())
                .contains("Goals met with 9 moves to spare: +900");
    }

    @Test
    void onlyTheWantedFruitCountsAndALossSaysWhatIsLeft() {
        Play play = Play.of("moves = 1\ngoals = ['50 strawberry', '40 banana']").at(THREE);
        assertThat(play.crushed("c1-c2")).endsWith("needed=47,40");
        Status lost = play.then("c1-c2").status();
        assertThat(lost.winners()).isEmpty();
        assertThat(lost.reason().toString())
                .matches("No moves are left. Still to go: Strawberries 4\\d, Bananas \\d+\\.");
    }

    @Test
    void aTargetMustBeMetAsWell() {
        Play play = Play.of("moves = 9\nreshuffle = true\ntarget = 1000\ngoals = '3 strawberry'");
        assertThat(play.at(THREE).then("c1-c2").status().isOver()).isFalse();
        assertThat(play.at(THREE + " 990").then("c1-c2").status().winners()).containsExactly(0);
        assertThat(play.ruleText())
                .contains("crush 3 strawberries", "every goal is met and you have at least 1,000 points");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "['20 Strawberries', '5 grape']",
                "'strawberry: 20, GRAPES = 5'",
                "['20 x strawberry', '', ' grapes x5 ']",
                "'20strawberry; grapes 05,'"
            })
    void goalsAreReadAsPeopleTypeThem(String goals) {
        assertThat(Play.of("goals = " + goals).ruleText())
                .isEqualTo(Play.of("goals = ['20 strawberry', '5 grapes']").ruleText())
                .contains("20 strawberries");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "20 mango | “20 mango” is not a goal",
                "2 kiwi 3 | is not a goal",
                "kiwi | how many",
                "0 kiwi | from 1 to 999",
                "99999999999 kiwi | from 1 to 999",
                "5 banana | has only strawberry, kiwi, watermelon, orange, grapes",
                "ice | the mask has none",
                "crate | Draw crates",
                "3 ice | takes no number",
                "3 kiwi, 4 kiwis | kiwi twice"
            })
    void badGoalsAreExplained(String goals, String reason) {
        assertThatThrownBy(() -> Play.of("fruits = 5\ngoals = '" + goals + "'"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void theStallShowsGoalsIceAndCrates() {
        Rules<Position, Swap> rules =
                CrushRulesTest.rules("classic", "goals='9 kiwi, ice, crates'", "mask='.####/#####/#####/#####/j###d'");
        Position position = rules.notation().parsePosition(".2345/34561/56123/12045/0036. needed=0", Dice.seeded(1));
        assertThat(Scenes.nodes(new FruitCrushRenderer().draw(FixedView.of(rules, position))))
                .map(node -> node.label().toString())
                .contains(
                        "Kiwis: done",
                        "Ice: 1 to go",
                        "Crates: 1 to go",
                        "a1, strawberry, on thick ice",
                        "e1, strong crate")
                .noneMatch(label -> label.startsWith("a5"));
    }

    @ParameterizedTest
    @CsvSource({"strawberry, c1-c2", "kiwi, c4-c5"})
    void theHintLinesUpTheFruitThatIsWanted(String fruit, String swap) {
        Play play = Play.of("moves = 9\ngoals = '9 " + fruit + "'").at("11345/34162/56423/23045/00362");
        assertThat(hint(
                        play.ruleset().rules(),
                        (Position) play.state(),
                        Dice.seeded(1).roller()))
                .hasToString(swap);
    }

    /** The same player without the goals in its rules plays for points, and leaves more ice and crates. */
    @ParameterizedTest
    @ValueSource(ints = {10, 11})
    void theHintPlaysForTheGoals(int stage) {
        Rules<Position, Swap> rules = CrushRulesTest.rules("journey", "house.stage=" + stage);
        Rules<Position, Swap> forPoints = CrushRulesTest.rules("journey", "house.stage=" + stage, "goals=[]");
        Dice.Roller roller = Dice.seeded(1).roller();
        int random = leftToDo(rules, position -> roller.pick(rules.moves(position)));
        int greedy = leftToDo(
                rules,
                position -> hint(
                        forPoints,
                        forPoints
                                .notation()
                                .parsePosition(
                                        rules.notation()
                                                .formatPosition(position)
                                                .replaceFirst(" needed=.*", ""),
                                        Dice.seeded(1)),
                        roller));
        assertThat(leftToDo(rules, position -> hint(rules, position, roller)))
                .isLessThan(random / 3)
                .isLessThan(greedy * 2 / 3);
    }

    private static Swap hint(Rules<Position, Swap> rules, Position position, Dice.Roller roller) {
        return new SwapSampler()
                .open(rules, new PlainContext(Path.of("target")))
                .choose(
                        rules.disguise(position, 0, roller.split()),
                        Allowance.nodes(JourneyCalibration.MEDIUM_NODES),
                        roller.split());
    }

    private static int leftToDo(Rules<Position, Swap> rules, Function<Position, Swap> policy) {
        return IntStream.range(0, 20)
                .map(seed -> {
                    Position position = rules.start(Dice.seeded(seed));
                    while (!rules.status(position).isOver()) {
                        position = rules.apply(position, policy.apply(position));
                    }
                    return position.goals().stream().mapToInt(Goal::left).sum();
                })
                .sum();
    }
}
