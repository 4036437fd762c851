package org.dolanan.game.fruitcrush.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.dolanan.game.fruitcrush.internal.Play.THREE;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.dolanan.api.language.Vocabulary;
import org.dolanan.api.language.Word;
import org.dolanan.api.rules.Status;
import org.dolanan.api.rules.Step;
import org.dolanan.api.text.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WrittenRulesTest {
    private static Play with(String options, String when, String condition, String... actions) {
        return Play.of("%s\n[[rules]]\nname = 'Mine'\nwhen = '%s'\nif = '%s'\nthen = ['%s']"
                .formatted(options, when, condition, String.join("', '", actions)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "line.length == 3 and line.fruit == strawberry and cascade == 0 | score(me.score + 1) | 12345/34561/56123/12345/...61 31 0",
                "line.fruit == 1 or line.upright | score(9) | 12345/34561/56123/12345/...61 15 0",
                "true | clear(line.row) | 12345/34561/56123/12345/..... 15 0",
                "true | clear(line.column) | 12.45/34.61/56.23/12.45/...61 15 0",
                "true | clear(line.around) | 12345/34561/56123/....5/....1 15 0",
                "true | clear(kiwi) | .2345/3456./56.23/.2345/...6. 15 0",
                "true | clear(row(5)) | ...../34561/56123/12345/...61 15 0",
                "true | clear(column(99)) | 12345/34561/56123/12345/...61 15 0",
                "true | clear(-1) | 12345/34561/56123/12345/...61 15 0",
                "true | make(bomb) | 12345/34561/56123/12345/..061 15 0 c1=bomb",
                "true | make(rainbow) | 12345/34561/56123/12345/...61 15 0 c1=rainbow",
                "true | make(special(0)) | 12345/34561/56123/12345/...61 15 0"
            })
    void aRuleActsOnALine(String condition, String action, String after) {
        Play play = with("", "line-made", condition, action);
        assertThat(play.at(THREE).crushed("c1-c2")).isEqualTo(after);
        assertThat(play.ruleText()).contains("When a line is made").doesNotContain("!");
    }

    @Test
    void whatARuleClearsSetsOffSpecialFruitAndCountsForGoals() {
        Play play = with("specials = true\ngoals = '9 kiwi'", "line-made", "true", "clear(line.row)")
                .at(THREE + " e1=column");
        assertThat(play.crushed("c1-c2")).isEqualTo("1234./3456./5612./1234./..... 55 0 needed=7");
        assertThat(play.steps("c1-c2").get(2).caption()).hasToString("Mine: 6 cleared");
    }

    @Test
    void cascadeEndedComesOnceAndCountsTheCascades() {
        Play play = with("", "cascade-ended", "true", "score(1000 * cascade)", "clear(row(1))")
                .at("12345/34561/56123/14035/00441");
        List<String> events = play.steps("c1-c2").stream().map(Step::event).toList();
        int cascades = Collections.frequency(events.subList(0, events.indexOf("Mine")), "cascade");
        assertThat(cascades).isPositive();
        assertThat(events.subList(events.indexOf("Mine"), events.size()))
                .startsWith("Mine", "Mine", "crush", "fall")
                .filteredOn("Mine"::equals)
                .hasSize(2);
        assertThat(play.then("c1-c2").status().score(0) / 1000).isEqualTo(cascades);
    }

    @Test
    void grantGivesAndTakesMovesWithinTheLimits() {
        String limited = "moves = 1\nreshuffle = true";
        Play more = with(limited, "move-ended", "moves_left == 0", "grant(3)")
                .at(THREE)
                .then("c1-c2");
        assertThat(more.status().isOver()).isFalse();
        assertThat(more.text()).contains(" -2");
        assertThat(more.at(more.text()).text()).isEqualTo(more.text());
        assertThat(more.ruleset().traits().isEndless()).isTrue();
        assertThat(with(limited, "move-ended", "true", "grant(2147483647)")
                        .at(THREE)
                        .then("c1-c2")
                        .text())
                .contains(" -998");
        assertThat(with("moves = 9", "move-ended", "true", "grant(-2147483647)")
                        .at(THREE)
                        .then("c1-c2")
                        .status()
                        .reason())
                .hasToString("No moves are left.");
        assertThatThrownBy(() -> with("", "move-ended", "true", "grant(1)"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("moves are not limited");
    }

    @Test
    void aRulesEndingOutranksTheGoals() {
        Status status = with(
                        "moves = 9\nspare-move-points = 9000\ngoals = '1 strawberry'",
                        "line-made",
                        "ice + crates == 0",
                        "lose")
                .at(THREE)
                .then("c1-c2")
                .status();
        assertThat(status.isOver()).isTrue();
        assertThat(status.winners()).isEmpty();
        assertThat(status.score(0)).isLessThan(9000);
    }

    @Test
    void aRuleThatKeepsACascadeGoingStillLetsAMoveEnd() {
        Play play = with(
                "moves = 2\nfruits = 4\nmask = '" + "#########/".repeat(9) + "'",
                "line-made",
                "true",
                "clear(0)",
                "clear(1)",
                "clear(2)",
                "clear(3)");
        assertThat(play.steps(play.rules().moves(play.state()).get(0).toString()))
                .filteredOn(step -> step.event().equals("cascade"))
                .size()
                .isBetween(49, 99);
    }

    @Test
    void aVariantWithEveryActionConforms() {
        assertThat(with(
                                "moves = 6\nreshuffle = true\nmask = '#####./#i####/##c###/######/.##j##'",
                                "line-made",
                                "line.length > 3 or line.fruit == kiwi",
                                "make(striped_row)",
                                "clear(line.around)",
                                "score(-40)",
                                "grant(1)")
                        .conform(4))
                .isGreaterThan(24);
    }

    @Test
    void everyWordCanBeSaid() {
        Vocabulary<MoveResolver> words = CrushWords.VOCABULARY;
        assertThat(Stream.concat(
                        words.words().stream().map(Word::key),
                        words.events().stream().map(event -> "event." + event.name())))
                .isNotEmpty()
                .allSatisfy(key ->
                        assertThat(words.messages().text(key).missingKeys()).isEmpty());
    }
}
