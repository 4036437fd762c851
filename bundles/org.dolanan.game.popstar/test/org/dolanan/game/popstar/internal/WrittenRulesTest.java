package org.dolanan.game.popstar.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.dolanan.api.language.Vocabulary;
import org.dolanan.api.language.Word;
import org.dolanan.api.rules.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WrittenRulesTest {
    private static String rule(String name, String when, String condition, String... actions) {
        return "\n[[rules]]\nname = '%s'\nwhen = '%s'\nif = '%s'\nthen = ['%s']"
                .formatted(name, when, condition, String.join("', '", actions));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "group.size == 2 and group.colour == red and left == 10 and level == 1 | score(me.score + 1) | 1..4/2231/3312 41 1",
                "group.colour == 1 or stones > 0 | score(9) | 1..4/2231/3312 20 1",
                "true | clear(group.row) | ..../1234/2311 20 1",
                "true | clear(group.column) | 1.4./231./312. 20 1",
                "true | clear(group.around) | ..../..../1234 20 1",
                "true | clear(blue) | ..../22.4/3332 20 1",
                "true | clear(column(1)) | ..4./231./312. 20 1",
                "true | clear(row(-5)) | 1..4/2231/3312 20 1"
            })
    void aRuleActsOnAPoppedGroup(String condition, String action, String after) {
        Play play = Play.of(rule("Mine", "popped", condition, action));
        assertThat(play.at("1234/2311/3002").then("b1").text()).isEqualTo(after);
        assertThat(play.ruleText()).contains("When a group pops").doesNotContain("!");
    }

    @Test
    void whatARuleClearsSetsOffSpecialStarsForNoPoints() {
        Play play = Play.of("special-stars = 'bomb'" + rule("Mine", "popped", "true", "clear(group.row)"))
                .at("1234/2311/3002 d1=bomb");
        assertThat(play.then("b1").text()).isEqualTo("..../12../2334 20 1");
        assertThat(play.steps("b1")).map(step -> step.caption().toString()).contains("Mine: 4 cleared");
    }

    @Test
    void aBoardEndsWhenOnlyForbiddenGroupsAreLeft() {
        Play play = Play.of("scoring = {use = 'squares', bonus = 1000}"
                        + rule("No pairs", "choosing", "group.size < 3", "forbid"))
                .at("112/000");
        assertThat(play.moves()).containsExactly("a1");
        assertThat(play.refusal("b2")).contains("No pairs");
        Play over = play.then("a1");
        assertThat(over.text()).isEqualTo(".../112 865 1 run=over");
        assertThat(over.status().reason()).hasToString("The rules allow none of the groups that are left.");
    }

    @Test
    void pointsAtTheEndOfABoardCountTowardsItsTarget() {
        Play play = Play.of("levels = 2" + rule("Gift", "board-ended", "left == 2", "score(1480)"))
                .at("12/00");
        assertThat(play.then("a1").text()).endsWith(" 1500 2");
        assertThat(play.rules().summary(play.state(), Square.at(0, 0)))
                .hasToString("+20; 2 stars left; Gift: +1,480; Level 1 passed");
    }

    @Test
    void aRulesEndingDealsNoFurtherLevel() {
        Play won = Play.of("levels = 2" + rule("Done", "board-ended", "true", "win"))
                .at("12/00 5000")
                .then("a1");
        assertThat(won.text()).startsWith("../12 5020 1");
        assertThat(won.status().winners()).containsExactly(0);
    }

    @Test
    void aRuleCanRememberTheLastColour() {
        Play play =
                Play.of("[counters]\nlast = -1" + rule("Remember", "move-ended", "true", "set me.last = group.colour")
                        + rule("Change colour", "choosing", "group.colour == me.last", "forbid"));
        assertThat(play.at("001100/232323").then("a2").moves()).containsExactly("c2");
        assertThat(play.conform(1)).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"group.size < 3", "level == 2", "moves % 4 == 3", "me.boards % 2 == 0 and left < 12"})
    void runsWithForbiddenGroupsConform(String forbidden) {
        assertThat(Play.of(
                                "width = 5\nheight = 5\ncolours = 3\nlevels = 3\ntargets = [0]\ntarget-step = 250\n[counters]\nboards = 0"
                                        + rule("No", "choosing", forbidden, "forbid")
                                        + rule(
                                                "Count",
                                                "board-ended",
                                                "true",
                                                "set me.boards = me.boards + 1",
                                                "score(-7)")
                                        + rule("Sweep", "popped", "group.size > 4", "clear(group.row)"))
                        .conform(6))
                .isPositive();
    }

    @Test
    void everyWordCanBeSaid() {
        Vocabulary<MoveResolver> words = PopWords.VOCABULARY;
        assertThat(Stream.concat(
                        words.words().stream().map(Word::key),
                        words.events().stream().map(event -> "event." + event.name())))
                .isNotEmpty()
                .allSatisfy(key ->
                        assertThat(words.messages().text(key).missingKeys()).isEmpty());
    }
}
