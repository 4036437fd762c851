package org.dolanan.game.popstar.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dolanan.api.opponent.Solution;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Square;
import org.dolanan.api.rules.Step;
import org.dolanan.api.scene.Figure;
import org.dolanan.api.scene.Node;
import org.dolanan.api.text.BadInputException;
import org.dolanan.game.popstar.internal.scene.PopStarRenderer;
import org.dolanan.game.popstar.state.Position;
import org.dolanan.testkit.Allowance;
import org.dolanan.testkit.FixedView;
import org.dolanan.testkit.PlainContext;
import org.dolanan.testkit.Scenes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardOptionsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "gravity = 'down' | 102/103/204 | b1 | 1.2/1.3/2.4 45 1",
                "gravity = 'none' | 123/001/234 | a2 | 123/..1/234 20 1",
                "mask = '##/.#/##' | 12/.3/00 | a1 | ../.2/13 20 1",
                "mask = '.##/###/###' | .12/023/041 | a1 | .12/.23/.41 20 1",
                "mask = '.##/###/###' | ..2/023/041 | a1 | .2./23./41. 20 1",
                "stones = 1 | 1s2/003 | a1 | ..2/1s3 20 1",
                "stones = 1 | 0s1/0s2 | a1 | s1./s2. 20 1",
                "stones = 1; brittle-stones = true | 1ss/00s/s23 | a2 | .../..s/123 20 1",
                "special-stars = 'bomb'; stones = 1 | 1234/2s13/0021 b1=bomb | a1 | ...4/...3/1231 125 1",
                "special-stars = 'bomb' | 1234/2313/0021 b1=bomb c2=bomb | a1 | ..../..../1... 605 1",
                "special-stars = [{use = 'bomb', radius = 2}] | 1234/2313/0021 a1=bomb | a1 | 4.../3.../1... 405 1",
                "special-stars = 'wild' | 0.11/2323 b2=wild | a2 | ..11/2323 20 1",
                "special-stars = 'wild' | 0.11/2323 b2=wild | b2 | 0.../2323 45 1",
                "special-stars = 'wild' | ../.. a1=wild b1=wild | b1 | ../.. 20 1"
            })
    void whatAMoveDoes(String options, String before, String move, String after) {
        assertThat(Play.of(options.replace("; ", "\n")).at(before).then(move).text())
                .isEqualTo(after);
    }

    @Test
    void aWildStarIsInEveryGroupThatItTouches() {
        Play play = Play.of("special-stars = 'wild'").at("0.11/2323 b2=wild");
        assertThat(play.moves()).containsExactly("a2", "b1", "c2");
        assertThat(play.at("12/.3 a1=wild").moves()).containsExactly("a2", "b1");
    }

    @Test
    void stonesMayStayOnAClearedBoard() {
        Play play = Play.of("stones = 1").at("s0/s0");
        assertThat(play.refusal("a1")).isEqualTo("a1 holds a stone, and stones do not pop.");
        assertThat(play.then("b1").status().winners()).containsExactly(0);
    }

    @Test
    void aRefillLastsAsLongAsItsSupply() {
        assertThat(Play.of("refill = 'gaps'")
                        .at("102/103/204 supply=2")
                        .then("b1")
                        .text())
                .matches("1\\.2/1\\d3/2\\d4 45 1 supply=0");
        assertThat(Play.of("refill = 'gaps'")
                        .at("102/103/204 supply=0")
                        .then("b1")
                        .text())
                .isEqualTo("12./13./24. 45 1 supply=0");
        assertThat(Play.of("refill = 'columns'").at("102/103/204").then("b1").text())
                .matches("12\\d/13\\d/24\\d 45 1 supply=97");
        assertThat(Play.of("refill = 'columns'").at("12/00").then("a1").text()).isEqualTo("../12 20 1 supply=100");
        assertThat(Play.of("refill = 'gaps'").ruleset().traits().hasChance()).isTrue();
    }

    @Test
    void aBoardIsDealtAsItIsDrawn() {
        assertThat(Play.of("colours = 2\nmask = ['.8S', 'bw#']").text())
                .matches("\\.8s/[01]\\.[01] 0 1 a1=bomb b1=wild");
        String dealt = Play.of("stones = 7\nspecial-stars = [{use = 'bomb', count = 2}, 'wild']")
                .text();
        assertThat(Stream.of("s", "=bomb", "=wild").map(sign -> dealt.split(sign, -1).length - 1))
                .containsExactly(7, 2, 3);
    }

    @Test
    void onlyWhatAVariantUsesIsALaterFeature() {
        assertThat(Play.of("mask = '0##/12#'").ruleset().traits().features()).isEmpty();
        assertThat(Play.of("mask = '.sw/###'\ngravity = 'down'\nrefill = 'gaps'")
                        .ruleset()
                        .traits()
                        .features())
                .containsExactly("gravity", "holes", "refill", "special-stars", "stones");
    }

    @Test
    void hoveringShowsWhatABombWouldTake() {
        Play play = Play.of("special-stars = 'bomb'\nstones = 1").at("1234/2s13/0021 b1=bomb");
        List<Node> nodes = Scenes.nodes(new PopStarRenderer()
                .draw(FixedView.of(play.ruleset().<Position, Square>rules(), (Position) play.state())
                        .withHovered("a1")));
        assertThat(play.steps("a1")).flatMap(Step::taken).containsExactlyInAnyOrder("a1", "b1", "a2", "b2", "c2", "c1");
        assertThat(nodes)
                .map(node -> (node.figure() instanceof Figure.Words words ? words.text() : node.label()).toString())
                .contains("5 stars · 125 points", "b1, red star, bomb, group of 2", "b2, stone", "Stars left: 11");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "mask = '####' | 4 by 1",
                "mask = '01/10' | hardly ever",
                "mask = '#./.#' | hardly ever",
                "stones = 99 | hardly ever",
                "stones = 101 | only 100 squares",
                "special-stars = ['wild', 'wild'] | twice"
            })
    void badOptionsAreExplained(String options, String reason) {
        assertThatThrownBy(() -> Play.of(options))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "00/00 | must be 3 by 2",
                "000/000 | a2, which is a hole",
                ".00/000 b1=nuke | one of bomb, not “nuke”",
                "..0/000 b2=bomb | needs a colour",
                ".00/000 supply=101 | from 0 to 100",
                ".00/0.0 | empty square below"
            })
    void badPositionsAreExplained(String text, String reason) {
        assertThatThrownBy(() -> Play.of("mask = '.##/b##'\nrefill = 'gaps'").at(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void randomBoardsAreRefusedWithAReasonOrConformAndArePlannedSoundly() {
        Dice.Roller roller = Dice.seeded(6).roller();
        int played = 0;
        for (int draw = 0; draw < 120; draw++) {
            int columns = 2 + roller.below(4);
            String mask = Stream.generate(() -> Stream.generate(() -> "" + "#######..sbww01".charAt(roller.below(15)))
                            .limit(columns)
                            .collect(Collectors.joining()))
                    .limit(2 + roller.below(4))
                    .collect(Collectors.joining("/"));
            String options =
                    "mask = '%s'\ncolours = 3\nstones = %d\nbrittle-stones = %b\ngravity = '%s'\nrefill = '%s'\nsupply = 11\n%s"
                            .formatted(
                                    mask,
                                    roller.below(3),
                                    draw % 2 == 0,
                                    roller.pick(List.of("down-left", "down", "none")),
                                    roller.pick(List.of("none", "gaps", "columns")),
                                    draw % 4 == 0 ? "levels = 2\ntargets = [0]" : "");
            Play play;
            try {
                play = Play.of(options);
            } catch (BadInputException refused) {
                assertThat(refused.getMessage()).containsAnyOf("hardly ever", "to deal them to");
                continue;
            }
            assertThat(play.conform(1)).as(options).isPositive();
            if (!play.ruleset().traits().hasChance()) {
                assertPlanReplays(play.ruleset().rules(), (Position) play.state());
            }
            played++;
        }
        assertThat(played).isBetween(90, 119);
    }

    private static void assertPlanReplays(Rules<Position, Square> rules, Position start) {
        Solution<Square> plan = new Planner()
                .open(rules, new PlainContext(Path.of("target")))
                .solve(start, Allowance.nodes(50), Dice.seeded(1))
                .orElseThrow();
        Position position = start;
        for (Square square : plan.moves()) {
            assertThat(rules.moves(position)).contains(square);
            position = rules.apply(position, square);
        }
        assertThat(rules.moves(position)).isEmpty();
        assertThat(position.score()).isEqualTo(plan.value());
    }
}
